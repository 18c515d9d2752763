// A designer's opinions of rooms, which name a room by its id, or by the name of its file.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "input/rooms/room_files.h"
#include "metrics/taste/answer.h"

namespace roomsmith {

class RoomIndex {
 public:
  // Of rooms that come twice, the first stands for both.
  explicit RoomIndex(const std::vector<LabeledRoom>& rooms);

  // Those that differ.
  const std::vector<Room>& rooms() const { return rooms_; }
  bool knows(const std::string& name) const;
  // A position in `rooms`. `place` starts the error for a name that fits none, or several.
  size_t find(const std::string& name, const std::string& place) const;

 private:
  std::vector<Room> rooms_;
  std::map<std::string, std::optional<size_t>> by_name_;
};

// Throws when the file holds none.
std::vector<TasteAnswer> read_answers(const std::string& path, const RoomIndex& index);
// Of a file that more answers will be added to, so it may be empty or absent.
std::vector<TasteAnswer> read_answers_so_far(const std::string& path, const RoomIndex& index);

// A CSV as a spreadsheet saves it. By room; the mean where one is rated twice. Throws when no room
// is rated.
std::vector<std::optional<double>> read_ratings(const std::string& path, const RoomIndex& index);

}  // namespace roomsmith
