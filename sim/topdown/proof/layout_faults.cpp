#include "sim/topdown/proof/layout_faults.h"

#include <algorithm>

#include "core/error.h"
#include "core/grid/grid_search.h"
#include "core/tiles/enemy.h"
#include "sim/topdown/regions/gate_order_search.h"
#include "sim/topdown/search/plate_matching.h"

namespace roomsmith::topdown {
namespace {

void check_thresholds(const Room& room, const Level& level, std::vector<Fault>& faults) {
  // Nobody comes in by the doors of a room with a start tile, so an earned one may be guarded
  // closely.
  const bool is_only_left_by = level.has_earned_exits && !level.entrances.empty() &&
                               room.role(level.entrances[0].marker) == TileRole::start;
  const auto is_plain = [&](Cell cell) {
    const TileBehavior& tile = room.behavior(cell);
    if (is_only_left_by) return may_be_entered(level, level.size.index(cell));
    return tile.free() && tile.ground != TileRole::hazard && room.role(cell) != TileRole::block;
  };
  for (const Door& door : level.doors) {
    const std::vector<Cell> entry_cells = door.entry_cells(room.size());
    if (std::ranges::any_of(entry_cells, is_plain)) continue;
    const std::string name = describe(room, level, door.cells.front());
    faults.push_back(
        {"door-blocked", door.cells.front(),
         fmt::format("{} has no plain floor {} it", name, door.side ? "inside" : "beside")});
    for (const Cell cell : entry_cells) {
      if (!room.behavior(cell).hurts) continue;
      faults.push_back(
          {"danger-at-door", cell,
           fmt::format("whoever enters by {} steps on {}", name, describe(room, level, cell))});
    }
  }
}

void check_enemies(const Room& room, const Level& level, std::vector<Fault>& faults) {
  for (const Cell enemy : room.cells()) {
    if (room.role(enemy) != TileRole::enemy || room.kind(enemy).enemy->friendly) continue;
    for (const Cell near : CellRect{enemy, 1, 1}.inset(-safe_radius)) {
      if (room.role(near) != TileRole::door || manhattan(near, enemy) > safe_radius) continue;
      faults.push_back({"danger-at-door", enemy,
                        fmt::format("{} starts within {} tiles of {}", describe(room, level, enemy),
                                    safe_radius, describe(room, level, near))});
      break;
    }
  }
}

bool is_one_use_teleporter(const TileBehavior& tile) { return tile.teleports && tile.used_up; }

// Returns, for each door, whether it can be reached from one of the cells without paying or taking
// damage.
std::vector<bool> doors_in_free_reach(const Level& level, const std::vector<CellIndex>& from,
                                      SearchBudget& budget) {
  std::vector<bool> reached(level.doors.size());
  const std::vector<int> steps = level.distances(from, costs_nothing);
  for (size_t door = 0; door < reached.size(); ++door) {
    reached[door] = std::ranges::any_of(
        level.doors[door].cells, [&](Cell cell) { return steps[level.size.index(cell)] >= 0; });
  }
  const auto has_all = [&] { return std::ranges::count(reached, false) == 0; };
  if (has_all() || !level.has(is_one_use_teleporter)) return reached;

  // A single-use teleporter turns into floor, which opens new paths. Finding those takes a search
  // over states.
  Level free = level;
  std::vector<CellIndex> costly;
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (!costs_nothing(level.behavior(spot))) costly.push_back(spot);
  }
  free.moves.close(costly);
  for (TileBehavior& tile : free.behaviors) tile.gains = tile.required = false;
  std::vector<State> starts(from.size());
  for (size_t i = 0; i < from.size(); ++i) {
    starts[i].spot = from[i];
    starts[i].amounts = level.start;
    starts[i].used.reset(level.slots);
  }
  GateOrderSearch(free, budget)
      .explore(starts, {}, [&](const State&, const std::vector<GateCrossing>& crossings) {
        for (const GateCrossing& crossing : crossings) {
          if (level.is_door(crossing.onto)) reached[level.squares[crossing.onto].door] = true;
        }
        return has_all() ? GateOrderSearch::NextStep::stop : GateOrderSearch::NextStep::go_on;
      });
  // If the budget ran out, count every door as reached, so that no unproved fault is reported.
  return budget.exhausted() ? std::vector<bool>(reached.size(), true) : reached;
}

// Reports one fault for each door that some other door or start cannot reach. If two doors are cut
// off from each other, the fault goes to the one that fewer of them reach.
void check_connections(const Room& room, const Level& level, const FreeReachFunction& free_reach,
                       std::vector<Fault>& faults) {
  std::vector<std::pair<Cell, std::vector<CellIndex>>> sources;
  for (const Entrance& entrance : level.entrances) {
    if (room.role(entrance.marker) == TileRole::start) {
      sources.push_back({entrance.marker, {entrance.spot}});
    }
  }
  for (size_t door = 0; door < level.doors.size(); ++door) {
    const Cell marker = level.doors[door].cells.front();
    std::vector<CellIndex> spots;
    for (const Cell cell : level.doors[door].cells) spots.push_back(level.size.index(cell));
    // A player enters on one particular cell, so the path must start from that cell.
    for (const Entrance& entrance : level.entrances) {
      if (entrance.marker == marker && costs_nothing(level.behavior(entrance.spot))) {
        spots = {entrance.spot};
      }
    }
    sources.emplace_back(marker, spots);
  }
  std::vector<std::vector<Cell>> missed_by(level.doors.size());
  for (const auto& [marker, spots] : sources) {
    const std::vector<bool> reached =
        free_reach(spots, level.squares[level.size.index(marker)].door);
    for (size_t door = 0; door < level.doors.size(); ++door) {
      if (!reached[door]) missed_by[door].push_back(marker);
    }
  }
  for (size_t door = 0; door < level.doors.size(); ++door) {
    const Cell cell = level.doors[door].cells.front();
    const auto blamed_here = [&](Cell source) {
      const int other = level.squares[level.size.index(source)].door;
      return other == no_door || missed_by[other].size() <= missed_by[door].size();
    };
    const auto source = std::ranges::find_if(missed_by[door], blamed_here);
    if (source == missed_by[door].end()) continue;
    const bool has_signals = level.awaited_signals != 0;
    const bool can_be_earned =
        has_signals ||
        level.distances({level.size.index(*source)}, at_any_cost)[level.size.index(cell)] > 0;
    faults.push_back({"door-cut-off", cell,
                      fmt::format("no way that is free of {} leads from {} to {}{}",
                                  has_signals ? "price, damage and signals" : "price and damage",
                                  describe(room, level, *source), describe(room, level, cell),
                                  can_be_earned && !level.has_earned_exits
                                      ? R"(; if it is to be earned, set gameplay.exits to "earned")"
                                      : "")});
  }
}

// A single-use teleporter can be walked over once it is used, so its cell is added as a source too.
std::vector<int> steps_at_any_cost(const Level& level, std::vector<CellIndex> ways_in) {
  while (true) {
    std::vector<int> steps = level.distances(ways_in, at_any_cost);
    const size_t known = ways_in.size();
    for (CellIndex from = 0; from < level.size.area(); ++from) {
      if (steps[from] < 0) continue;
      for (const CellIndex to : level.moves.targets(from)) {
        if (to != nowhere && steps[to] < 0 && is_one_use_teleporter(level.behavior(to)))
          ways_in.push_back(to);
      }
    }
    if (ways_in.size() == known) return steps;
  }
}

// The same where a block may fill a pit, and a teleporter may turn into another tile.
std::vector<int> steps_among_mechanics(const Level& level, std::vector<CellIndex> queue) {
  std::vector<int> steps(level.squares.size(), unreached);
  for (const CellIndex spot : queue) steps[spot] = 0;
  for (size_t head = 0; head < queue.size(); ++head) {
    const CellIndex from = queue[head];
    const auto reach = [&](CellIndex spot) {
      if (steps[spot] != unreached) return;
      steps[spot] = steps[from] + 1;
      queue.push_back(spot);
    };
    for (const Cell heading : compass) {
      const CellIndex to = level.neighbor(from, heading);
      if (!may_be_entered(level, to)) continue;
      reach(level.squares[to].lands);
      if (level.behavior(to).used_up || level.behavior(to).mechanics.becomes) reach(to);
    }
  }
  return steps;
}

// Floor that only pits cut off is an island.
Mask reached_over_pits(const Room& room, const std::vector<int>& steps) {
  Mask reached(room.size());
  const auto is_stepped_on = [&](Cell cell) { return steps[room.size().index(cell)] >= 0; };
  for (const std::vector<Cell>& group : connected_groups(
           room.where([&](Cell cell) { return room.role(cell) != TileRole::solid; }))) {
    if (std::ranges::none_of(group, is_stepped_on)) continue;
    for (const Cell cell : group) reached[cell] = 1;
  }
  return reached;
}

void check_sealed_floor(const Room& room, const Level& level, std::vector<Fault>& faults) {
  const auto is_open = [&](Cell cell) {
    return room.role(cell) != TileRole::solid && room.behavior(cell).ground != TileRole::pit;
  };
  const std::vector<std::vector<Cell>> groups = connected_groups(room.where(is_open));
  std::vector<CellIndex> ways_in;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::door || room.role(cell) == TileRole::start) {
      ways_in.push_back(level.size.index(cell));
    }
  }
  if (ways_in.empty() || groups.size() == 1) return;
  const std::vector<int> steps =
      (level.has_mechanics ? steps_among_mechanics : steps_at_any_cost)(level, std::move(ways_in));
  const auto is_reached = [&](Cell cell) { return steps[level.size.index(cell)] >= 0; };
  const auto is_floor = [&](Cell cell) {
    return room.role(cell) == TileRole::floor || is_entity(room.role(cell));
  };
  const auto is_enemy = [&](Cell cell) { return room.role(cell) == TileRole::enemy; };
  const Mask islands = reached_over_pits(room, steps);
  for (const std::vector<Cell>& group : groups) {
    const auto floor = std::ranges::find_if(group, is_floor);
    if (floor == group.end() || std::ranges::any_of(group, is_reached)) continue;
    if (islands[*floor] != 0 && std::ranges::any_of(group, is_enemy)) continue;
    const auto tiles = std::ranges::count_if(group, is_floor);
    faults.push_back({"floor-sealed", *floor,
                      fmt::format("{} {} of floor from {},{} on {} sealed off", tiles,
                                  tiles == 1 ? "tile" : "tiles", floor->x, floor->y,
                                  tiles == 1 ? "is" : "are")});
  }
}

}  // namespace

FreeReachFunction free_reach_by_walking(const Level& level, SearchBudget& budget) {
  return [&](const std::vector<CellIndex>& spots, int /*own_door*/) {
    return doors_in_free_reach(level, spots, budget);
  };
}

std::vector<Fault> layout_faults(const Room& room, const Level& level,
                                 const FreeReachFunction& free_reach) {
  std::vector<Fault> faults;
  if (level.doors.empty() && !level.ends_by_signal)
    faults.push_back({"no-door", {0, 0}, "the room has no door"});
  if (level.doors.empty() && level.ends_by_signal && level.entrances.empty())
    faults.push_back({"no-door", {0, 0}, "the room has neither a start nor a door to come in by"});
  check_thresholds(room, level, faults);
  check_enemies(room, level, faults);
  if (free_reach) check_connections(room, level, free_reach, faults);
  check_sealed_floor(room, level, faults);
  return faults;
}

}  // namespace roomsmith::topdown
