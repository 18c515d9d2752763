#include "generator/constraints.h"

#include <algorithm>
#include <climits>

#include "core/doors.h"
#include "core/error.h"
#include "core/grid_search.h"

namespace roomsmith {
namespace {

template <class Test>
bool any_within(const Room& room, Cell center, int radius, Test test) {
  const int top = std::max(0, center.y - radius);
  const int bottom = std::min(room.size().height - 1, center.y + radius);
  for (int y = top; y <= bottom; ++y) {
    const int reach = radius - std::abs(y - center.y);
    const int right = std::min(room.size().width - 1, center.x + reach);
    for (int x = std::max(0, center.x - reach); x <= right; ++x) {
      if (Cell{x, y} != center && test(Cell{x, y})) return true;
    }
  }
  return false;
}

bool is_too_near(const Room& room, const LeastDistance& rule, Cell cell, Tile tile) {
  if (tile != rule.first && tile != rule.second) return false;
  const Tile other = tile == rule.first ? rule.second : rule.first;
  return any_within(room, cell, rule.tiles - 1,
                    [&](Cell near) { return room.grid[near] == other; });
}

const CountRange* range_of(const Canvas& canvas, Tile tile) {
  const std::vector<CountRange>& counts = canvas.settings().constraints.counts;
  const auto found = std::ranges::find(counts, tile, &CountRange::tile);
  return found == counts.end() ? nullptr : &*found;
}

std::vector<Cell> shuffled_cells(const Canvas& canvas, Random& random) {
  std::vector<Cell> cells = canvas.unpinned_cells();
  random.shuffle(cells);
  return cells;
}

// Works from the edges of masses inward, so that it leaves shapes and not holes.
template <class IsSurplus>
void erode(Canvas& canvas, Random& random, IsSurplus is_surplus) {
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

bool try_to_add(Canvas& canvas, Cell cell, Tile tile) {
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

// Grows what is there before it starts anew.
template <class IsShort>
void grow(Canvas& canvas, Tile tile, Random& random, IsShort is_short) {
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

// Contents lie on floor, and may differ between mirrored places.
bool keeps_symmetry(const Canvas& canvas, const Palette& palette) {
  const Room& room = canvas.room();
  const auto is_contents = [&](Cell cell) {
    return is_entity(room.role(cell)) || palette.contents(canvas[cell]) > 0 ||
           room.behavior(cell).teleports;
  };
  const auto is_settled = [&](Cell cell) {
    return canvas.is_pinned(cell) || canvas.frame().walled_in[cell] != 0;
  };
  for (const Cell cell : canvas.frame().inside) {
    for (const Cell image : canvas.orbit(cell)) {
      if (canvas[image] == canvas[cell] || is_settled(cell) || is_settled(image)) continue;
      const bool lies_on_floor =
          is_contents(cell) && (is_contents(image) || room.role(image) == Role::floor);
      const bool image_lies_on_floor = is_contents(image) && room.role(cell) == Role::floor;
      if (!lies_on_floor && !image_lies_on_floor) return false;
    }
  }
  return true;
}

// Rooms are built of floor and wall whatever their weights, and a pinned teleporter needs a
// partner.
std::optional<Tile> banned_tile_in(const Canvas& canvas, const Palette& palette,
                                   const Room* parent) {
  for (const Cell cell : canvas.frame().inside) {
    const Tile tile = canvas[cell];
    if (!palette.is_banned(tile) || canvas.is_pinned(cell)) continue;
    const CountRange* range = range_of(canvas, tile);
    const bool is_needed = tile == canvas.floor() || tile == canvas.settings().basics.wall ||
                           (range != nullptr && range->least > 0) ||
                           (canvas.tiles().behavior(tile).teleports && canvas.count(tile) == 2);
    if (!is_needed && (parent == nullptr || parent->grid[cell] != tile)) return tile;
  }
  return std::nullopt;
}

}  // namespace

int spare_count(const Canvas& canvas, Tile tile) {
  const CountRange* range = range_of(canvas, tile);
  return range != nullptr ? range->most - canvas.count(tile) : INT_MAX;
}

int missing_count(const Canvas& canvas, Tile tile) {
  const CountRange* range = range_of(canvas, tile);
  return range != nullptr ? std::max(0, range->least - canvas.count(tile)) : 0;
}

bool keeps_distances(const Room& room, const Constraints& constraints, Cell cell, Tile tile) {
  const auto is_way_in = [&](Cell near) {
    return room.role(near) == Role::door || room.role(near) == Role::start;
  };
  if (room.tiles->role(tile) == Role::enemy && any_within(room, cell, safe_radius, is_way_in)) {
    return false;
  }
  return std::ranges::none_of(constraints.distances, [&](const LeastDistance& rule) {
    return is_too_near(room, rule, cell, tile);
  });
}

void trim_terrain(Canvas& canvas, Random& random) {
  const Constraints& constraints = canvas.settings().constraints;
  if (!constraints.distances.empty()) {
    for (const Cell cell : shuffled_cells(canvas, random)) {
      if (keeps_distances(canvas.room(), constraints, cell, canvas[cell])) continue;
      canvas.paint(cell, canvas.floor());
    }
  }
  if (constraints.counts.empty()) return;
  erode(canvas, random, [&](Tile tile) { return spare_count(canvas, tile) < 0; });
  // Items will take some of the floor.
  const int floor_wanted = canvas.count(canvas.floor()) + missing_count(canvas, canvas.floor());
  if (floor_wanted == canvas.count(canvas.floor())) return;
  const int with_margin = floor_wanted + random.below(floor_wanted / 6 + 2);
  erode(canvas, random, [&](Tile) { return canvas.count(canvas.floor()) < with_margin; });
}

void top_up_terrain(Canvas& canvas, const Palette& palette, Random& random) {
  for (const CountRange& range : canvas.settings().constraints.counts) {
    const Role role = canvas.tiles().role(range.tile);
    if (range.tile == canvas.floor() && spare_count(canvas, range.tile) < 0) {
      grow(canvas, palette.draw_barrier(random).value_or(canvas.settings().basics.wall), random,
           [&] { return spare_count(canvas, range.tile) < 0; });
    } else if (!is_entity(role) && role != Role::door && missing_count(canvas, range.tile) > 0) {
      grow(canvas, range.tile, random, [&] { return missing_count(canvas, range.tile) > 0; });
    }
  }
}

std::string broken_constraint(const Room& room, const Constraints& constraints) {
  const std::vector<int> counts = room.tile_counts();
  for (const CountRange& range : constraints.counts) {
    if (counts[range.tile] < range.least || counts[range.tile] > range.most) {
      return key_of(*room.tiles, range);
    }
  }
  for (const LeastDistance& rule : constraints.distances) {
    for (const Cell cell : room.cells()) {
      if (is_too_near(room, rule, cell, room.grid[cell])) return key_of(*room.tiles, rule);
    }
  }
  const auto is_start = [&](Tile tile) { return room.tiles->role(tile) == Role::start; };
  if (constraints.start != StartPlace::none && std::ranges::none_of(room.grid.values(), is_start))
    return "room.start (no floor was left where a start could stand)";
  return "";
}

std::string broken_constraint(const Canvas& canvas, const Palette& palette, const Room* parent) {
  const TileSet& tiles = canvas.tiles();
  for (const auto& [item, resource] : canvas.unpaid) {
    if (missing_count(canvas, item) == 0) continue;
    return fmt::format("the price of {} (too few {} could be placed to pay it)", tiles[item].name,
                       tiles.resources()[resource].name);
  }
  std::string key = broken_constraint(canvas.room(), canvas.settings().constraints);
  if (!key.empty()) return key;
  if (!keeps_symmetry(canvas, palette)) return "tables.symmetry (a repair broke it)";
  const std::optional<Tile> banned = banned_tile_in(canvas, palette, parent);
  return banned ? fmt::format("the weight of 0 for {} (the room needed one)", tiles[*banned].name)
                : "";
}

std::string key_of(const TileSet& tiles, const CountRange& range) {
  return "room.counts." + tiles[range.tile].name;
}

std::string key_of(const TileSet& tiles, const LeastDistance& distance) {
  return fmt::format("room.distances ({} to {})", tiles[distance.first].name,
                     tiles[distance.second].name);
}

}  // namespace roomsmith
