#include "generator/topdown/mechanics/piece_placement.h"

#include "generator/constraints/constraints.h"

namespace roomsmith::topdown {
namespace {

bool is_open_ground(const RoomCanvas& canvas, Cell cell) {
  return !canvas.is_pinned(cell) && canvas.is_free(cell) && !holds_piece(canvas, cell);
}

}  // namespace

bool holds_piece(const RoomCanvas& canvas, Cell cell) {
  return !canvas.is_pinned(cell) && is_placed_singly(canvas.tiles(), canvas[cell]);
}

Cell any_cell(const RoomCanvas& canvas, Random& random) {
  const CellRect inside = canvas.frame().inside;
  const int x = random.below(inside.width);
  return inside.corner + Cell{x, random.below(inside.height)};
}

Cell run_step(const TileSet& tiles, Tile tile, Random& random) {
  const TileMechanics& mechanics = tiles.behavior(tile).mechanics;
  if (mechanics.carries) return toward(*mechanics.carries);
  if (mechanics.one_way) return along(*mechanics.one_way);
  return mechanic_of(tiles, tile) == Mechanic::crumbling ? compass[random.below(4)] : Cell{};
}

bool put_piece(RoomCanvas& canvas, Cell cell, Tile tile) {
  if (!is_open_ground(canvas, cell) || spare_count(canvas, tile) <= 0 ||
      !keeps_distances(canvas.room(), canvas.settings().constraints, cell, tile))
    return false;
  canvas.put(cell, tile);
  return true;
}

std::vector<Doorway> find_doorways(const RoomCanvas& canvas) {
  std::vector<Doorway> doorways;
  for (const Cell cell : canvas.frame().inside) {
    if (canvas.is_pinned(cell) || holds_piece(canvas, cell)) continue;
    for (const Cell through : {Cell{1, 0}, Cell{0, 1}}) {
      const Cell across{through.y, through.x};
      if (canvas.is_free(cell + through) && canvas.is_free(cell - through) &&
          canvas.is_barrier(cell + across) && canvas.is_barrier(cell - across))
        doorways.push_back({cell, through});
    }
  }
  return doorways;
}

bool put_in_doorway(RoomCanvas& canvas, Doorway doorway, Tile tile) {
  const TileMechanics& mechanics = canvas.tiles().behavior(tile).mechanics;
  const std::optional<Side> way = mechanics.carries ? mechanics.carries : mechanics.one_way;
  if ((way && is_horizontal_wall(*way) != (doorway.through.x == 0)) ||
      spare_count(canvas, tile) <= 0)
    return false;
  canvas.put(doorway.cell, tile);
  return true;
}

bool add_piece(RoomCanvas& canvas, Tile tile, Random& random) {
  const TileSet& tiles = canvas.tiles();
  const bool is_belt = tiles.behavior(tile).mechanics.carries.has_value();
  if (fits_doorways(tiles, tile) && random.percent(is_belt ? 25 : 75)) {
    const std::vector<Doorway> doorways = find_doorways(canvas);
    for (int tries = 0; tries < cells_tried && !doorways.empty(); ++tries) {
      if (put_in_doorway(canvas, random.pick(doorways), tile)) return true;
    }
  }
  for (int tries = 0; tries < cells_tried; ++tries) {
    Cell cell = any_cell(canvas, random);
    if (!put_piece(canvas, cell, tile)) continue;
    const Cell step = run_step(tiles, tile, random);
    for (int left = random.below(is_belt ? 7 : 4); left > 0 && put_piece(canvas, cell + step, tile);
         --left)
      cell = cell + step;
    return true;
  }
  return false;
}

}  // namespace roomsmith::topdown
