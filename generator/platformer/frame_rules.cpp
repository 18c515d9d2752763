#include "generator/platformer/frame_rules.h"

#include <algorithm>

#include "core/error.h"
#include "core/grid/grid_search.h"
#include "generator/constraints/constraints.h"

namespace roomsmith::platformer {

// Looks for a pocket of pinned tiles that nobody can get into, or out of.
void refuse_broken_frame(const FixedRoomFrame& frame, const GeneratorSettings& /*settings*/,
                         const std::string& /*frame_keys*/) {
  const Room& room = frame.room;
  const auto is_open = [&](Cell cell) { return room.role(cell) != TileRole::solid; };
  for (const std::vector<Cell>& pocket : connected_groups(room.where(is_open))) {
    const auto holds = [&](TileRole role) {
      return std::ranges::any_of(pocket, [&](Cell cell) { return room.role(cell) == role; });
    };
    const auto may_lead_out = [&](Cell cell) {
      return !frame.pinned[cell] || room.behavior(cell).teleports;
    };
    if (std::ranges::any_of(pocket, may_lead_out) ||
        (holds(TileRole::start) && holds(TileRole::door)))
      continue;
    for (const Cell cell : pocket) {
      const TileRole role = room.role(cell);
      if (role != TileRole::door && role != TileRole::start && role != TileRole::item) continue;
      throw InputError(
          "room.template conflicts with the guarantee: the {} at {},{} is buried in solid "
          "tiles; leave a way of ? or air to it, or take it out",
          room.kind(cell).name, cell.x, cell.y);
    }
  }
}

bool meets_count(const TileSet& tiles, const TileCountRange& range, int pinned) {
  const TileRole role = tiles.role(range.tile);
  if (role != TileRole::door && role != TileRole::start) return false;
  if (range.least == 1 && pinned == 0) return true;
  throw InputError(
      "{} asks for {}, and a platformer's room is given one at most; draw them all in "
      "room.template",
      key_of(tiles, range), range.least);
}

}  // namespace roomsmith::platformer
