#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/room.h"

namespace roomsmith {
struct RoomMetadata;
}  // namespace roomsmith

namespace roomsmith::app {

// A room with all that its JSON needs, so that it can outlive its project.
struct RoomWithMetadata {
  Room room;
  std::vector<std::string> tags;
  std::optional<RoomOrigin> origin;
  std::string stored = "{}";  // the tags, origin and playtest that it already has, as JSON
};

// The result points into the room.
RoomMetadata metadata_of(const RoomWithMetadata& room);
std::string json_line(const RoomWithMetadata& room);
// Each tile is 16 pixels wide.
std::string png_of(const Room& room);

}  // namespace roomsmith::app
