#pragma once

#include <string_view>
#include <vector>

#include "generator/settings.h"

namespace roomsmith {

// The parts of a room that are fixed before any random choice: the border, the doors, the floor
// just inside them, a centered start and the template. Every other cell starts as floor.
struct FixedRoomFrame {
  Room room;
  Mask pinned;
  CellRect inside;            // within the border
  std::vector<Cell> anchors;  // one cell at each door and start; all must be connected
  // Whether there is no door or start yet, so that the one anchor is only the middle of the room.
  bool has_stand_in_anchor = false;
  Mask entry_cells;
  Mask walled_in;  // unpinned cells that pinned tiles cut off; they always get filled in
};

// `door_set` is an entry of tables.doors, or empty for all of the constraints' doors. Throws when
// the border, the doors and the template conflict.
FixedRoomFrame make_frame(const GeneratorSettings& settings, std::string_view door_set);

}  // namespace roomsmith
