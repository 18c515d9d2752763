#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/room.h"
#include "input/config/config.h"

namespace roomsmith {

struct RoomOrReadError {
  std::string label;         // the path, with :line, #x,y or #number where the file holds several
  std::optional<Room> room;  // nothing when it is unreadable
  std::string error;
  std::string stored = "{}";  // its tags, origin and playtest as JSON, for writers to keep
  std::string note = {};      // what to tell the user about how it was read
};

// An example needs no start or goal.
enum class RoomReadPurpose : uint8_t { to_play, as_example };

// Reads room files, `.jsonl` streams ("-" is the standard input) and folders, one room at a time.
// Folders and their subfolders are read in sorted order, skipping files that are not rooms. Throws
// for a path that does not exist or holds no room. An unreadable room is visited with its error.
void for_each_room(const std::vector<std::string>& paths, const Config& config,
                   const std::function<void(RoomOrReadError)>& visit,
                   RoomReadPurpose use = RoomReadPurpose::to_play);

struct RoomWithSourceLabel {
  std::string label;
  Room room;
};

// Reads all the rooms into memory. Throws at the first one that is unreadable.
std::vector<RoomWithSourceLabel> read_all_rooms(const std::vector<std::string>& paths,
                                                const Config& config);
// Like `read_all_rooms`, but also keeps each room's metadata and notes.
std::vector<RoomOrReadError> read_all_room_files(const std::vector<std::string>& paths,
                                                 const Config& config);

}  // namespace roomsmith
