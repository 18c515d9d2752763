#include "core/editors/flipped_tiles.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith {
namespace {

Side side_as_drawn(Side side, PictureOrientation orientation) {
  Cell step = toward(side);
  if ((orientation.flips & flipped_diagonally) != 0) std::swap(step.x, step.y);
  if ((orientation.flips & flipped_horizontally) != 0) step.x = -step.x;
  if ((orientation.flips & flipped_vertically) != 0) step.y = -step.y;
  const auto index = std::ranges::find(compass, step) - compass.begin();
  return all_sides[(index + orientation.quarter_turns % 4 + 4) % 4];
}

TileBehavior behavior_as_drawn(TileBehavior behavior, PictureOrientation orientation) {
  // Flipping an entity's picture does not turn the ground under it.
  if (behavior.stands_on) return behavior;
  for (std::optional<Side>* side : behavior.mechanics.directions()) {
    if (*side) *side = side_as_drawn(**side, orientation);
  }
  return behavior;
}

}  // namespace

std::optional<Tile> flipped_tile(const TileSet& tiles, Tile tile, PictureOrientation orientation) {
  const TileBehavior wanted = behavior_as_drawn(tiles.behavior(tile), orientation);
  if (wanted == tiles.behavior(tile)) return tile;
  // Where a game has two sets of conveyors, their names tell which belong together.
  const auto likeness = [&](Tile other) {
    const std::string& name = tiles[tile].name;
    return std::ranges::mismatch(name, tiles[other].name).in1 - name.begin();
  };
  std::optional<Tile> best;
  for (int index = 0; index < tiles.count(); ++index) {
    const auto other = static_cast<Tile>(index);
    if (tiles.role(other) != tiles.role(tile) || tiles.behavior(other) != wanted) continue;
    if (!best || likeness(other) > likeness(*best)) best = other;
  }
  return best;
}

Tile tile_as_drawn(const TileSet& tiles, Tile tile, PictureOrientation orientation,
                   std::string_view place) {
  if (const std::optional<Tile> flipped = flipped_tile(tiles, tile, orientation)) return *flipped;
  const TileMechanics drawn = behavior_as_drawn(tiles.behavior(tile), orientation).mechanics;
  throw InputError(
      "{}: {} is flipped or rotated to point {}, and no tile like it points that way; define one "
      "in a --config, or turn it back",
      place, tiles[tile].name,
      name_of(drawn.carries.value_or(drawn.one_way.value_or(drawn.faces.value_or(Side::north)))));
}

}  // namespace roomsmith
