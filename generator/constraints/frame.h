#pragma once

#include <string_view>
#include <vector>

#include "generator/settings.h"

namespace roomsmith {

// What is settled before anything is drawn: the border, the doors, the floor inside them, a
// centered start and the template. Every other cell is floor for now.
struct RoomFrame {
  Room room;
  Mask pinned;
  Box inside;                 // within the border
  std::vector<Cell> anchors;  // one cell at each door and start, all of which must be joined
  Mask thresholds;
  Mask walled_in;  // free cells that pinned tiles cut off, which always end up filled
};

// `door_set` is an entry of tables.doors, or empty for all of the constraints' doors. Throws when
// the border, the doors and the template conflict.
RoomFrame make_frame(const GeneratorSettings& settings, std::string_view door_set);

}  // namespace roomsmith
