#include "sim/topdown/level.h"

#include <algorithm>
#include <tuple>

#include "sim/topdown/enemies/blocking_enemies.h"

namespace roomsmith::topdown {
namespace {

// Each teleporter sends to the next of its kind in reading order, and the last to the first.
void link_teleporters(Level& level) {
  for (size_t tile = 0; tile < level.counts.size(); ++tile) {
    if (!level.behaviors[tile].teleports) continue;
    std::vector<CellIndex> pads;
    for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
      if (level.squares[spot].tile == tile) pads.push_back(spot);
    }
    for (size_t i = 0; i < pads.size(); ++i) {
      level.squares[pads[i]].lands = pads[(i + 1) % pads.size()];
    }
  }
}

CellIndex far_end_from(const Level& level, CellIndex from) {
  const auto is_free = [](const TileBehavior& behavior) {
    return behavior.free() && !behavior.mechanics.acts_on_player();
  };
  std::vector<int> steps = level.distances({from}, is_free);
  if (!level.blockers.empty() || !level.blocks.empty()) {
    // Nobody could stand at a far end that lies under a block or a blocking enemy, or behind one.
    Level walled = level;
    for (const Block block : level.blocks) walled.blockers.push_back(block.spot);
    walled.wall_off_blocking_enemies();
    const std::vector<int> around = walled.distances({from}, is_free);
    for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
      if (around[spot] < 0) steps[spot] = -1;
    }
  }
  CellIndex farthest = from;
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (!level.is_door(spot) && steps[spot] > steps[farthest]) farthest = spot;
  }
  return farthest;
}

std::vector<Entrance> find_entrances(const Room& room, const Level& level) {
  std::vector<Entrance> entrances;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) != TileRole::start) continue;
    entrances.push_back({room.size().index(cell), no_door, nowhere, cell});
  }
  if (!entrances.empty()) return entrances;
  for (size_t door = 0; door < level.doors.size(); ++door) {
    const CellIndex spot = place_to_enter(room, level.doors[door]);
    if (spot == nowhere) continue;
    const Cell marker = level.doors[door].cells.front();
    if (level.doors.size() == 1) {
      const bool waits = room.behavior(marker).mechanics.opens_when.has_value();
      return {{spot, no_door, waits ? nowhere : far_end_from(level, spot), marker}};
    }
    entrances.push_back({spot, static_cast<int>(door), nowhere, marker});
  }
  return entrances;
}

// Adds the tiles that others turn into or leave behind, so that `Level::has` finds them.
void count_later_tiles(Level& level) {
  for (size_t tile = 0; tile < level.counts.size();) {
    const TileBehavior& behavior = level.behaviors[tile];
    if (level.counts[tile++] == 0) continue;
    for (const std::optional<Tile> later : {behavior.mechanics.becomes, behavior.stands_on}) {
      if (!later || level.counts[*later] > 0) continue;
      level.counts[*later] = 1;
      tile = 0;
    }
  }
}

void compile_mechanics(const Room& room, Level& level) {
  const TileSet& tiles = *room.tiles;
  const Gameplay& gameplay = gameplay_of(tiles);
  level.has_diagonals = gameplay.has_diagonals;
  level.has_earned_exits = gameplay.has_earned_exits;
  level.ends_by_signal = !gameplay.finish.empty();
  if (level.ends_by_signal) level.finish = tiles.signal_named(gameplay.finish);
  if (level.finish) level.awaited_signals = 1U << *level.finish;
  level.reset = gameplay.reset;
  level.shot_range = gameplay.shot_range;
  level.has_mechanics = level.has_diagonals || level.ends_by_signal;
  count_later_tiles(level);
  for (Tile tile = 0; tile < level.bare_floor; ++tile) {
    if (level.counts[tile] == 0 || !tiles.has_mechanics(tile)) continue;
    const TileMechanics& mechanics = tiles.behavior(tile).mechanics;
    level.has_mechanics = true;
    if (mechanics.opens_when) level.awaited_signals |= 1U << *mechanics.opens_when;
    const bool opens_when_cleared = tiles.role(tile) == TileRole::door &&
                                    mechanics.opens_when == cleared_signal &&
                                    !mechanics.opens_when_off;
    if (tiles.role(tile) == TileRole::block || (mechanics.any() && !opens_when_cleared))
      level.has_reversible_moves = false;
  }
  if (!level.has_mechanics) return;
  level.use_mechanics();
  const bool has_plates = level.has([](const TileBehavior& tile) { return tile.mechanics.holds; });
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    const Tile tile = room.grid.at_index(spot);
    const TileBehavior& behavior = level.behaviors[tile];
    if (level.roles[tile] == TileRole::block) level.blocks.push_back({spot, tile});
    if (has_plates && (behavior.mechanics.holds || behavior.mechanics.becomes))
      level.plates.push_back(spot);
  }
}

// Whether a search needs to tell a used-up tile from what it leaves.
bool differs_when_used_up(const Level& level, const TileBehavior& tile) {
  if (!level.has_mechanics) return tile.has_effect();
  const Tile left = tile.stands_on.value_or(level.bare_floor);
  const auto effects = [&](const TileBehavior& of) {
    const auto index = static_cast<size_t>(&of - level.behaviors.data());
    return std::tie(of.gain, of.price, of.hurt, of.teleports, of.required, of.ground, of.mechanics,
                    level.leaves_corner_open[index]);
  };
  return effects(tile) != effects(level.behaviors[left]);
}

}  // namespace

// Bare floor is preferred. In a faulty room it falls back on any other cell that can be stood on.
CellIndex place_to_enter(const Room& room, const Door& door) {
  std::vector<Cell> places = door.entry_cells(room.size());
  for (const Cell cell : door.neighbors(room.size())) places.push_back(cell);
  const auto awkwardness = [&](Cell cell) {
    const TileBehavior& behavior = room.behavior(cell);
    if (!behavior.walkable || behavior.priced || behavior.teleports ||
        behavior.ground == TileRole::gate || room.role(cell) == TileRole::block)
      return 3;
    if (behavior.hurts) return 2;
    return room.role(cell) == TileRole::floor ? 0 : 1;
  };
  const auto best = std::ranges::min_element(places, {}, awkwardness);
  return best == places.end() || awkwardness(*best) == 3 ? nowhere : room.size().index(*best);
}

Level::Level(const Room& room)
    : ResourceRules(*room.tiles),
      size(room.size()),
      moves(room),
      squares(size.area()),
      counts(room.tile_counts()),
      doors(find_doors(room)),
      bare_floor(static_cast<Tile>(room.tiles->count())) {
  behaviors.reserve(room.tiles->count() + 1);
  roles.reserve(room.tiles->count() + 1);
  for (int tile = 0; tile < room.tiles->count(); ++tile) {
    behaviors.push_back(room.tiles->behavior(static_cast<Tile>(tile)));
    roles.push_back(room.tiles->role(static_cast<Tile>(tile)));
  }
  behaviors.push_back(behavior_of(TileRole::floor, {}));
  roles.push_back(TileRole::floor);
  compile_mechanics(room, *this);
  for (const Cell cell : room.cells()) {
    LevelCell& square = squares[size.index(cell)];
    square.cell = cell;
    square.tile = room.grid[cell];
    square.lands = size.index(cell);
    const TileBehavior& tile = behaviors[square.tile];
    if (tile.used_up || tile.mechanics.becomes || (tile.ground == TileRole::pit && !blocks.empty()))
      square.slot = slots++;
    if (tile.required) ++required;
  }
  for (size_t door = 0; door < doors.size(); ++door) {
    for (const Cell cell : doors[door].cells) {
      squares[size.index(cell)].door = static_cast<int>(door);
    }
  }
  link_teleporters(*this);
  for (const Cell cell : find_blocking_enemies(room, counts)) blockers.push_back(size.index(cell));
  entrances = find_entrances(room, *this);
}

std::vector<int> Level::distances_to(const std::vector<CellIndex>& targets) const {
  // Searching outward from the targets follows a cycle of three or more teleporters in the wrong
  // direction, which is close enough for an estimate.
  return distances(targets, at_any_cost);
}

void Level::use_mechanics() {
  has_mechanics = true;
  if (!leaves_corner_open.empty()) return;
  for (const TileBehavior& tile : behaviors)
    leaves_corner_open.push_back(tile.walkable && costs_nothing(tile) && !tile.teleports ? 1 : 0);
}

Level Level::essentials(ResourceLossMode losses) const {
  Level simple = *this;
  simple.wall_off_blocking_enemies();
  const auto any = [](const ResourceAmounts& amounts) { return amounts != ResourceAmounts{}; };
  if (losses != ResourceLossMode::damage_and_drain) simple.drain = {};
  for (int resource = 0; resource < resources; ++resource) {
    const bool charged = has([&](const TileBehavior& tile) { return tile.price[resource] > 0; });
    const bool hurt = (losses != ResourceLossMode::none || !vital[resource]) &&
                      has([&](const TileBehavior& tile) { return tile.hurt[resource] > 0; });
    const bool matters = charged || (vital[resource] && (hurt || simple.drain[resource] > 0));
    if (!matters) simple.drain[resource] = 0;
    for (TileBehavior& tile : simple.behaviors) {
      if (!matters) tile.gain[resource] = 0;
      if (!matters || !hurt) tile.hurt[resource] = 0;
    }
  }
  simple.drains = any(simple.drain);
  for (TileBehavior& tile : simple.behaviors) {
    tile.gains = any(tile.gain);
    tile.hurts = any(tile.hurt);
  }
  for (TileBehavior& tile : simple.behaviors)
    tile.used_up = tile.used_up && differs_when_used_up(simple, tile);
  return simple;
}

}  // namespace roomsmith::topdown
