#pragma once

#include "app/studio/room_index.h"

namespace roomsmith::app {

// Whether the room's file is a JSON room, and so can be changed without losing any of it.
bool is_json_room(const IndexedRoom& room);

// A JSON room keeps its tags in its own file. The studio leaves other files as they are, and keeps
// their tags in a list of its own.
class RoomTags {
 public:
  // Reads that list. Throws if it is damaged.
  explicit RoomTags(const StudioFolder& folder);

  static FileStamp stamp(const StudioFolder& folder);
  std::vector<std::string> of(const IndexedRoom& room) const;
  void set(const IndexedRoom& room, const std::string& tag, bool is_added);

 private:
  const StudioFolder& folder_;
  JsonDocument listed_;
};

}  // namespace roomsmith::app
