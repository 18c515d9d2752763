#pragma once

#include <filesystem>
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

// An example needs no start or goal, and neither does a room that is still being drawn.
enum class RoomReadPurpose : uint8_t { to_play, as_example, to_edit };

// Reads room files, `.jsonl` streams ("-" is the standard input) and folders, one room at a time.
// Folders and their subfolders are read in sorted order, skipping files that are not rooms. Throws
// for a path that does not exist or holds no room. An unreadable room is visited with its error.
void for_each_room(const std::vector<std::string>& paths, const Config& config,
                   const std::function<void(RoomOrReadError)>& visit,
                   RoomReadPurpose use = RoomReadPurpose::to_play);

// These two are the steps of reading a folder, for a caller that follows each file by itself. A
// file that turns out to hold no room is passed over.
std::vector<std::filesystem::path> room_files_in(const std::filesystem::path& folder,
                                                 const Config& config);
void for_each_room_to_edit(const std::filesystem::path& file, const Config& config,
                           const std::function<void(RoomOrReadError)>& visit);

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
