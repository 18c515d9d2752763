#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/room.h"
#include "input/config/config.h"

namespace roomsmith {

struct RoomFile {
  std::string label;         // the path, with :line or #x,y where the file holds several
  std::optional<Room> room;  // nothing when it is unreadable
  std::string error;
  std::string stored = "{}";  // the JSON of its tags, origin and playtest, to be passed on
  std::string note = {};      // what the user should know of how it was read
};

// An example needs no start or goal.
enum class RoomUse : uint8_t { to_play, as_example };

// Reads room files, `.jsonl` streams ("-" is the standard input) and folders, one room at a time.
// Folders are read in sorted order with their subfolders, passing over what is no room. Throws for
// a path that does not exist or holds no room; an unreadable room is handed on as such.
void for_each_room(const std::vector<std::string>& paths, const Config& config,
                   const std::function<void(RoomFile)>& visit, RoomUse use = RoomUse::to_play);

struct LabeledRoom {
  std::string label;
  Room room;
};

// For a command that needs them all at once. Throws at the first that is unreadable.
std::vector<LabeledRoom> read_all_rooms(const std::vector<std::string>& paths,
                                        const Config& config);
// The same, with all that was read beside each room.
std::vector<RoomFile> read_all_room_files(const std::vector<std::string>& paths,
                                          const Config& config);

}  // namespace roomsmith
