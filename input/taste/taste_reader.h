// Looks up the rooms that a designer's answers and ratings name, by id or by file name.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "input/rooms/room_files.h"
#include "metrics/taste/answer.h"

namespace roomsmith {

class RoomsByName {
 public:
  // If a room is given twice, the first copy stands for both.
  explicit RoomsByName(const std::vector<RoomWithSourceLabel>& rooms);

  // The rooms, without duplicates.
  const std::vector<Room>& rooms() const { return rooms_; }
  bool knows(const std::string& name) const;
  // Returns an index into `rooms`. If the name matches no room or several, it throws an error that
  // starts with `place`.
  size_t find(const std::string& name, const std::string& place) const;

 private:
  std::vector<Room> rooms_;
  std::map<std::string, std::optional<size_t>> by_name_;
};

// Throws when the file holds no answers.
std::vector<TasteAnswer> read_answers(const std::string& path, const RoomsByName& index);
// Reads a file that more answers will be added to, so it may be empty or missing.
std::vector<TasteAnswer> read_answers_so_far(const std::string& path, const RoomsByName& index);

// Reads a CSV file as a spreadsheet saves it. Returns a rating for each room, which is the mean if
// it is rated more than once. Throws when no room is rated.
std::vector<std::optional<double>> read_ratings(const std::string& path, const RoomsByName& index);

}  // namespace roomsmith
