#include "generator/constraints/constraints.h"

#include <algorithm>
#include <climits>

#include "core/doors.h"
#include "core/error.h"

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

bool is_too_near(const Room& room, const TileSpacingRule& rule, Cell cell, Tile tile) {
  if (tile != rule.first && tile != rule.second) return false;
  const Tile other = tile == rule.first ? rule.second : rule.first;
  return any_within(room, cell, rule.tiles - 1,
                    [&](Cell near) { return room.grid[near] == other; });
}

const TileCountRange* range_of(const RoomCanvas& canvas, Tile tile) {
  return canvas.settings().constraints.count_range(tile);
}

// Contents lie on floor, and may differ between mirrored places. So may the pieces of mechanics,
// since a mirrored gate or ledge would serve no purpose.
bool keeps_symmetry(const RoomCanvas& canvas, const TileWeights& tile_weights) {
  const Room& room = canvas.room();
  const auto is_contents = [&](Cell cell) {
    return is_entity(room.role(cell)) || tile_weights.contents(canvas[cell]) > 0 ||
           room.behavior(cell).teleports;
  };
  const auto is_settled = [&](Cell cell) {
    const TileBehavior& tile = room.behavior(cell);
    return canvas.is_pinned(cell) || canvas.frame().walled_in[cell] != 0 ||
           tile.mechanics.needs_a_purpose() || (tile.stands_on && is_entity(room.role(cell)));
  };
  for (const Cell cell : canvas.frame().inside) {
    for (const Cell image : canvas.orbit(cell)) {
      if (canvas[image] == canvas[cell] || is_settled(cell) || is_settled(image)) continue;
      const bool lies_on_floor =
          is_contents(cell) && (is_contents(image) || room.role(image) == TileRole::floor);
      const bool image_lies_on_floor = is_contents(image) && room.role(cell) == TileRole::floor;
      if (!lies_on_floor && !image_lies_on_floor) return false;
    }
  }
  return true;
}

// Finds a tile of weight 0 that should not be there. Floor and wall are allowed whatever their
// weights, and so is the partner of a pinned teleporter.
std::optional<Tile> banned_tile_in(const RoomCanvas& canvas, const TileWeights& tile_weights,
                                   const Room* parent) {
  for (const Cell cell : canvas.frame().inside) {
    const Tile tile = canvas[cell];
    if (!tile_weights.is_banned(tile) || canvas.is_pinned(cell)) continue;
    const TileCountRange* range = range_of(canvas, tile);
    const bool is_needed = tile == canvas.floor() || tile == canvas.settings().basics.wall ||
                           (range != nullptr && range->least > 0) ||
                           (canvas.tiles().behavior(tile).teleports && canvas.count(tile) == 2);
    if (!is_needed && (parent == nullptr || parent->grid[cell] != tile)) return tile;
  }
  return std::nullopt;
}

}  // namespace

int spare_count(const RoomCanvas& canvas, Tile tile) {
  const TileCountRange* range = range_of(canvas, tile);
  return range != nullptr ? range->most - canvas.count(tile) : INT_MAX;
}

int missing_count(const RoomCanvas& canvas, Tile tile) {
  const TileCountRange* range = range_of(canvas, tile);
  return range != nullptr ? std::max(0, range->least - canvas.count(tile)) : 0;
}

bool keeps_distances(const Room& room, const Constraints& constraints, Cell cell, Tile tile) {
  const auto is_way_in = [&](Cell near) {
    return room.role(near) == TileRole::door || room.role(near) == TileRole::start;
  };
  if (room.tiles->role(tile) == TileRole::enemy && any_within(room, cell, safe_radius, is_way_in)) {
    return false;
  }
  return std::ranges::none_of(constraints.distances, [&](const TileSpacingRule& rule) {
    return is_too_near(room, rule, cell, tile);
  });
}

std::string broken_constraint(const Room& room, const Constraints& constraints) {
  const std::vector<int> counts = room.tile_counts();
  for (const TileCountRange& range : constraints.counts) {
    if (counts[range.tile] < range.least || counts[range.tile] > range.most) {
      return key_of(*room.tiles, range);
    }
  }
  for (const TileSpacingRule& rule : constraints.distances) {
    for (const Cell cell : room.cells()) {
      if (is_too_near(room, rule, cell, room.grid[cell])) return key_of(*room.tiles, rule);
    }
  }
  const auto is_start = [&](Tile tile) { return room.tiles->role(tile) == TileRole::start; };
  if (constraints.start != StartPlacementMode::none &&
      std::ranges::none_of(room.grid.values(), is_start))
    return "room.start (no floor was left where a start could stand)";
  return "";
}

std::string broken_constraint(const RoomCanvas& canvas, const TileWeights& tile_weights,
                              const Room* parent) {
  const TileSet& tiles = canvas.tiles();
  for (const auto& [item, resource] : canvas.unpaid) {
    if (missing_count(canvas, item) == 0) continue;
    return fmt::format("the price of {} (too few {} could be placed to pay it)", tiles[item].name,
                       tiles.resources()[resource].name);
  }
  std::string key = broken_constraint(canvas.room(), canvas.settings().constraints);
  if (!key.empty()) return key;
  if (!keeps_symmetry(canvas, tile_weights)) return "tables.symmetry (a repair broke it)";
  const std::optional<Tile> banned = banned_tile_in(canvas, tile_weights, parent);
  return banned ? fmt::format("the weight of 0 for {} (the room needed one)", tiles[*banned].name)
                : "";
}

std::string key_of(const TileSet& tiles, const TileCountRange& range) {
  return "room.counts." + tiles[range.tile].name;
}

std::string key_of(const TileSet& tiles, const TileSpacingRule& distance) {
  return fmt::format("room.distances ({} to {})", tiles[distance.first].name,
                     tiles[distance.second].name);
}

}  // namespace roomsmith
