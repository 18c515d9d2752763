#include "generator/pieces/orientations.h"

#include <algorithm>

namespace roomsmith {
namespace {

constexpr std::array<GridTransform, 4> quarter_turns{
    {{false, false, false}, {false, true, true}, {true, true, false}, {true, false, true}}};

Side turned_side(Side side, GridTransform turn) {
  if (is_horizontal_wall(side) ? turn.flip_y : turn.flip_x) side = opposite(side);
  const Cell step = toward(side);
  const Cell image = turn.transposed ? Cell{step.y, step.x} : step;
  return all_sides[std::ranges::find(compass, image) - compass.begin()];
}

std::optional<Tile> turned_tile(const TileSet& tiles, Tile tile, const OrientedDrawing& way) {
  TileBehavior wanted = tiles.behavior(tile);
  for (std::optional<Side>* side : wanted.mechanics.directions()) {
    if (*side) *side = turned_side(**side, way.transform);
  }
  if (wanted == tiles.behavior(tile)) return way.is_mirrored ? tiles.mirrored(tile) : tile;
  for (int index = 0; index < tiles.count(); ++index) {
    const auto other = static_cast<Tile>(index);
    if (tiles.behavior(other) == wanted && tiles.role(other) == tiles.role(tile)) return other;
  }
  return std::nullopt;
}

bool turn_slots(OrientedDrawing& way, const TileSet& tiles) {
  for (size_t slot = 0; slot < way.slots.size(); ++slot) {
    if (std::ranges::count(way.cells.values(), static_cast<int>(slot)) == 0) continue;
    for (Tile& tile : way.slots[slot].tiles) {
      const std::optional<Tile> image = turned_tile(tiles, tile, way);
      if (!image) return false;
      tile = *image;
    }
  }
  return true;
}

}  // namespace

std::vector<OrientedDrawing> orientations_of(const SetPiece& piece, const PieceDrawing& drawing,
                                             const TileSet& tiles) {
  std::vector<OrientedDrawing> ways;
  for (int mirrors = 0; mirrors < (piece.mirrors ? 2 : 1); ++mirrors) {
    for (int turns = 0; turns < 4; turns += static_cast<int>(piece.turns)) {
      GridTransform transform = quarter_turns[turns];
      transform.flip_x = transform.flip_x != (mirrors == 1);
      OrientedDrawing way{
          &drawing,   turns, mirrors == 1, transform, transformed(drawing.cells, transform),
          piece.slots};
      if (turn_slots(way, tiles)) ways.push_back(std::move(way));
    }
  }
  return ways;
}

}  // namespace roomsmith
