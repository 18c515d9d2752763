#include "generator/topdown/terrain_counts.h"

#include <algorithm>

#include "core/grid/grid_search.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/mechanics/furnish_mechanics.h"

namespace roomsmith::topdown {
namespace {

std::vector<Cell> shuffled_cells(const RoomCanvas& canvas, Random& random) {
  std::vector<Cell> cells = canvas.unpinned_cells();
  random.shuffle(cells);
  return cells;
}

// Removes tiles from the edges of masses inward, so that the masses shrink and get no holes.
template <class IsSurplus>
void erode(RoomCanvas& canvas, Random& random, IsSurplus is_surplus) {
  const std::vector<Cell> cells = shuffled_cells(canvas, random);
  for (int exposure = 3, eroded = 0; exposure >= 0; exposure -= eroded > 0 ? 0 : 1) {
    eroded = 0;
    for (const Cell cell : cells) {
      if (canvas[cell] == canvas.floor() || is_entity(canvas.room().role(cell))) continue;
      if (open_neighbors(canvas.walk(), cell) < exposure || !is_surplus(canvas[cell])) continue;
      canvas.paint(cell, canvas.floor());
      ++eroded;
    }
  }
}

bool try_to_add(RoomCanvas& canvas, Cell cell, Tile tile) {
  std::vector<std::pair<Cell, Tile>> covered;
  bool fits = true;
  for (const Cell image : canvas.orbit(cell)) {
    if (canvas.is_pinned(image)) continue;
    fits = canvas.is_paintable(image) && canvas.is_vacant(image) && spare_count(canvas, tile) > 0 &&
           can_walk_around(canvas.walk(), image) &&
           keeps_distances(canvas.room(), canvas.settings().constraints, image, tile);
    if (!fits) break;
    covered.emplace_back(image, canvas[image]);
    canvas.put(image, tile);
  }
  if (!fits) {
    for (const auto& [image, was] : covered) canvas.put(image, was);
  }
  return fits;
}

// Extends existing patches of the tile before it starts a new one.
template <class IsShort>
void grow(RoomCanvas& canvas, Tile tile, Random& random, IsShort is_short) {
  const std::vector<Cell> cells = shuffled_cells(canvas, random);
  const auto adjoins = [&](Cell cell) {
    return std::ranges::any_of(compass, [&](Cell step) {
      return !canvas.is_pinned(cell + step) && canvas[cell + step] == tile;
    });
  };
  for (bool adjoining_only = true, added = true; is_short() && (added || !adjoining_only);) {
    added = false;
    for (const Cell cell : cells) {
      if (!is_short() || (added && !adjoining_only)) break;
      if (canvas[cell] == tile || (adjoining_only && !adjoins(cell))) continue;
      added = try_to_add(canvas, cell, tile) || added;
    }
    if (!added && !adjoining_only) return;
    adjoining_only = added;
  }
}

}  // namespace

void trim_terrain(RoomCanvas& canvas, Random& random) {
  const Constraints& constraints = canvas.settings().constraints;
  if (!constraints.distances.empty()) {
    for (const Cell cell : shuffled_cells(canvas, random)) {
      if (keeps_distances(canvas.room(), constraints, cell, canvas[cell])) continue;
      canvas.paint(cell, canvas.floor());
    }
  }
  if (constraints.counts.empty() && constraints.role_counts.empty()) return;
  erode(canvas, random, [&](Tile tile) { return spare_count(canvas, tile) < 0; });
  // Items will take some of the floor.
  const int floor_wanted = canvas.count(canvas.floor()) + missing_count(canvas, canvas.floor());
  if (floor_wanted == canvas.count(canvas.floor())) return;
  const int with_margin = floor_wanted + random.below(floor_wanted / 6 + 2);
  erode(canvas, random, [&](Tile) { return canvas.count(canvas.floor()) < with_margin; });
}

void top_up_terrain(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  for (const TileCountRange& range : canvas.settings().constraints.counts) {
    const TileRole role = canvas.tiles().role(range.tile);
    if (range.tile == canvas.floor() && spare_count(canvas, range.tile) < 0) {
      grow(canvas, tile_weights.draw_barrier(random).value_or(canvas.settings().basics.wall),
           random, [&] { return spare_count(canvas, range.tile) < 0; });
    } else if (!is_entity(role) && role != TileRole::door &&
               !is_placed_with_purpose(canvas.tiles(), range.tile) &&
               missing_count(canvas, range.tile) > 0) {
      grow(canvas, range.tile, random, [&] { return missing_count(canvas, range.tile) > 0; });
    }
  }
  for (const RoleCountRange& range : canvas.settings().constraints.role_counts) {
    const auto is_short = [&] { return count_of_role(canvas, range.role) < range.least; };
    if (is_entity(range.role) || !is_short()) continue;
    const std::optional<Tile> tile = tile_weights.draw_of_role(range.role, random);
    if (tile && !is_placed_with_purpose(canvas.tiles(), *tile))
      grow(canvas, *tile, random, is_short);
  }
}

}  // namespace roomsmith::topdown
