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

bool has_partner(const Room& room, const TileSpacingRule& rule, Cell cell) {
  return any_within(room, cell, rule.most.value_or(0),
                    [&](Cell near) { return room.grid[near] == rule.second; });
}

bool has_other(const Room& room, Tile tile, Cell except) {
  for (const Cell cell : room.cells()) {
    if (room.grid[cell] == tile && cell != except) return true;
  }
  return false;
}

// A tile whose partner is not there yet may go anywhere, and the partner then has to come to it.
bool is_too_far(const Room& room, const TileSpacingRule& rule, Cell cell, Tile tile) {
  if (!rule.most) return false;
  if (tile == rule.first)
    return !has_partner(room, rule, cell) && has_other(room, rule.second, cell);
  const auto is_waiting = [&](Cell near) {
    return room.grid[near] == rule.first && !has_partner(room, rule, near);
  };
  return tile == rule.second && !any_within(room, cell, *rule.most, is_waiting) &&
         any_within(room, cell, room.size().width + room.size().height, is_waiting);
}

bool is_left_alone(const Room& room, const TileSpacingRule& rule, Cell cell) {
  return rule.most && room.grid[cell] == rule.first && !has_partner(room, rule, cell) &&
         (rule.first != rule.second || has_other(room, rule.first, cell));
}

template <class CountOf>
int count_role(const TileSet& tiles, TileRole role, CountOf count_of) {
  int count = 0;
  for (int tile = 0; tile < tiles.count(); ++tile)
    count += tiles.role(static_cast<Tile>(tile)) == role ? count_of(static_cast<Tile>(tile)) : 0;
  return count;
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
      if (canvas[image] == canvas.image_of(canvas[cell], cell, image) || is_settled(cell) ||
          is_settled(image))
        continue;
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
  int spare = range != nullptr ? range->most - canvas.count(tile) : INT_MAX;
  for (const RoleCountRange& of_role : canvas.settings().constraints.role_counts) {
    if (of_role.role == canvas.tiles().role(tile))
      spare = std::min(spare, of_role.most - count_of_role(canvas, of_role.role));
  }
  return spare;
}

int count_of_role(const RoomCanvas& canvas, TileRole role) {
  return count_role(canvas.tiles(), role, [&](Tile tile) { return canvas.count(tile); });
}

std::vector<Tile> fit_to_role_counts(const RoomCanvas& canvas, const TileWeights& tile_weights,
                                     std::vector<Tile> contents, Random& random) {
  const TileSet& tiles = canvas.tiles();
  for (const RoleCountRange& range : canvas.settings().constraints.role_counts) {
    if (!is_entity(range.role)) continue;
    const auto has_role = [&](Tile tile) { return tiles.role(tile) == range.role; };
    int count = count_of_role(canvas, range.role) +
                static_cast<int>(std::ranges::count_if(contents, has_role));
    random.shuffle(contents);
    std::erase_if(contents, [&](Tile tile) {
      const bool is_surplus = count > range.most && has_role(tile);
      count -= is_surplus ? 1 : 0;
      return is_surplus;
    });
    const bool is_left_to_encounters =
        range.role == TileRole::enemy && canvas.settings().encounters;
    for (; count < range.least && !is_left_to_encounters; ++count) {
      if (const std::optional<Tile> tile = tile_weights.draw_of_role(range.role, random))
        contents.push_back(*tile);
    }
  }
  return contents;
}

int missing_count(const RoomCanvas& canvas, Tile tile) {
  const TileCountRange* range = range_of(canvas, tile);
  return range != nullptr ? std::max(0, range->least - canvas.count(tile)) : 0;
}

bool keeps_distances(const Room& room, const Constraints& constraints, Cell cell, Tile tile) {
  const auto strays = [&](const TileSpacingRule& rule) {
    return is_too_far(room, rule, cell, tile);
  };
  return keeps_least_distances(room, constraints, cell, tile) &&
         std::ranges::none_of(constraints.distances, strays);
}

bool keeps_least_distances(const Room& room, const Constraints& constraints, Cell cell, Tile tile) {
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
  for (const RoleCountRange& range : constraints.role_counts) {
    const int count = count_role(*room.tiles, range.role, [&](Tile tile) { return counts[tile]; });
    if (count < range.least || count > range.most)
      return fmt::format("room.counts (of the role {})", name_of(range.role));
  }
  for (const TileSpacingRule& rule : constraints.distances) {
    for (const Cell cell : room.cells()) {
      if (is_too_near(room, rule, cell, room.grid[cell]) || is_left_alone(room, rule, cell))
        return key_of(*room.tiles, rule);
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
  if (!canvas.unmet_key.empty()) return canvas.unmet_key;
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
