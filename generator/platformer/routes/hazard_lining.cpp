#include "generator/platformer/routes/hazard_lining.h"

#include "generator/constraints/constraints.h"

namespace roomsmith::platformer {
namespace {

constexpr int farthest_from_route = 3;

bool faces(const TileSet& tiles, Tile what, Side facing) {
  return tiles.role(what) == TileRole::hazard &&
         tiles.behavior(what).mechanics.faces.value_or(Side::north) == facing;
}

int percent_lined(const TileSet& tiles, Side facing, const TileWeights& tile_weights) {
  Weight weight = 0;
  for (int what = 0; what < tiles.count(); ++what)
    weight += faces(tiles, static_cast<Tile>(what), facing)
                  ? tile_weights.terrain(static_cast<Tile>(what))
                  : 0;
  return static_cast<int>(
      std::min<Weight>(100, weight * 2500 / std::max<Weight>(1, tile_weights.terrain_total())));
}

bool is_by_an_end(const Room& room, Cell cell) {
  return std::ranges::any_of(ring_of_eight, [&](Cell step) {
    return room.role(cell + step) == TileRole::start || room.role(cell + step) == TileRole::door;
  });
}

// Whether a hazard here would point at the route, from not far away.
bool threatens(const RoomCanvas& canvas, const Mask& hurt_by, Cell cell, Side facing) {
  for (int away = 0; away <= farthest_from_route + (facing == Side::north ? 2 : 0); ++away) {
    const Cell ahead = cell + toward(facing) * away;
    if (canvas.room().role(ahead) == TileRole::solid) return false;
    for (const int aside : {0, -1, 1}) {
      if (hurt_by.at_or(ahead + along(facing) * aside, 0) != 0) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Tile> draw_hazard(const RoomCanvas& canvas, Side facing, bool is_in_a_basin,
                                const TileWeights& tile_weights, Random& random) {
  const TileSet& tiles = canvas.tiles();
  // A liquid needs a wall at each end.
  return tile_weights.draw_terrain(random, [&](Tile what) {
    return faces(tiles, what, facing) && spare_count(canvas, what) > 0 &&
           (is_in_a_basin || tiles[what].sprite != "lava");
  });
}

void line_with_hazards(RoomCanvas& canvas, const Mask& hurt_by, CellRect area,
                       const TileWeights& tile_weights, Random& random) {
  const Room& room = canvas.room();
  for (const Side facing : {Side::north, Side::south, Side::east, Side::west}) {
    const int percent = percent_lined(canvas.tiles(), facing, tile_weights);
    const Cell step = along(facing);
    const auto is_surface = [&](Cell cell) {
      const Cell back = cell - toward(facing);
      return area.contains(cell) && canvas.is_vacant(cell) && room.grid.contains(back) &&
             room.role(back) == TileRole::solid &&
             (hurt_by[cell] >> static_cast<int>(facing) & 1) == 0 && !is_by_an_end(room, cell);
    };
    for (const Cell first : area) {
      if (percent == 0 || !is_surface(first) || is_surface(first - step)) continue;
      int length = 0;
      bool matters = false;
      for (; is_surface(first + step * length); ++length)
        matters = matters || threatens(canvas, hurt_by, first + step * length, facing);
      if (!matters || (length == 1 && facing != Side::north) || !random.percent(percent)) continue;
      const bool is_basin = room.role(first - step) == TileRole::solid &&
                            room.role(first + step * length) == TileRole::solid;
      const std::optional<Tile> hazard =
          draw_hazard(canvas, facing, is_basin, tile_weights, random);
      for (int i = 0; hazard && i < length && spare_count(canvas, *hazard) > 0; ++i)
        canvas.put(first + step * i, *hazard);
    }
  }
}

}  // namespace roomsmith::platformer
