#include "agent/topdown/prepared_room.h"

#include <climits>

#include "agent/topdown/fallible/puzzler.h"
#include "agent/topdown/fallible/survivor.h"
#include "agent/topdown/fallible/wayfinder.h"
#include "sim/topdown/proof/reachability.h"
#include "sim/topdown/puzzle/room_survey.h"

namespace roomsmith::topdown {
namespace {

// A room that needs a larger budget is still played, but some of its items are not counted as
// obtainable.
constexpr int64_t reachability_budget = 2'000'000;

Grid<TileRole> looks_of(const Room& room) {
  Grid<TileRole> looks({room.size().width + 2, room.size().height + 2}, TileRole::solid);
  for (const Cell cell : room.cells()) {
    const TileRole role = room.role(cell);
    looks[cell + Cell{1, 1}] = look_of(role == TileRole::enemy ? room.behavior(cell).ground : role);
  }
  return looks;
}

// Returns the length of the shortest way out, using only free tiles if that is possible.
int shortest_way_out(const Level& level, const Entrance& entrance) {
  for (const auto crossable : {costs_nothing, at_any_cost}) {
    const std::vector<int> steps = level.distances({entrance.spot}, crossable);
    if (entrance.far_end != nowhere) return 2 * steps[entrance.far_end] + 1;
    int shortest = INT_MAX;
    for (int door = 0; door < std::ssize(level.doors); ++door) {
      for (const Cell cell : level.doors[door].cells) {
        const int to_door = steps[level.size.index(cell)];
        if (door != entrance.door && to_door > 0) shortest = std::min(shortest, to_door);
      }
    }
    if (shortest != INT_MAX) return shortest;
  }
  return 0;
}

Mask cells_reached_by_walking(const Level& level) {
  SearchBudget budget(reachability_budget);
  if (!level.has_mechanics) return find_reachability(level, budget).reached;
  Level plain = level;
  plain.has_mechanics = false;
  return find_reachability(plain, budget).reached;
}

// Otherwise `shortest` is the length of a walk to the nearest exit.
bool finds_shortest_by_solving(const PreparedTopDownRoom& prepared) {
  return !prepared.has_only_plain_steps() || prepared.level.ends_by_signal;
}

}  // namespace

PreparedTopDownRoom::PreparedTopDownRoom(const Room& room) : level(room), looks(looks_of(room)) {
  if (SmallCellSet::holds(level.size) && has_only_plain_steps()) {
    small.emplace(level);
  } else {
    large.emplace(level);
  }
  const auto scores = [&](const TileBehavior& tile) { return level.gives_points(tile); };
  layout = level.has_mechanics || level.shot_range > 0 || level.has(scores) ? 1 : 0;
  if (level.has_mechanics) for_searches.emplace(room, level, ResourceLossMode::damage);
  if (level.has_reversible_moves) {
    reachable = cells_reached_by_walking(level);
  } else {
    plans.resize(level.entrances.size());
    reachable = cells_within_reach(room, level);
  }
  for (const Cell cell : room.cells()) {
    if (!reachable[cell]) continue;
    if (!room.behavior(cell).hurts) ++reachable_tiles;
    if (room.role(cell) == TileRole::item) ++obtainable_items;
    if (room.role(cell) == TileRole::enemy && !room.kind(cell).enemy->friendly) ++enemies;
  }
  if (finds_shortest_by_solving(*this)) {
    shortest = solution_lengths(room, level);
    return;
  }
  std::optional<Level> walled;
  if (!level.blockers.empty()) walled.emplace(level).wall_off_blocking_enemies();
  for (const Entrance& entrance : level.entrances) {
    const int around = walled ? shortest_way_out(*walled, entrance) : 0;
    shortest.push_back(around > 0 ? around : shortest_way_out(level, entrance));
  }
}

PuzzleMeasures PreparedTopDownRoom::puzzle_measures(const Room& room) const {
  if (level.has_reversible_moves && level.required == 0 && !level.has_earned_exits)
    return PreparedRoom::puzzle_measures(room);
  return measure_puzzle(
      room, level, finds_shortest_by_solving(*this) ? shortest : solution_lengths(room, level));
}

// The seeds come from the room alone, so a room always has the same effort.
LadderResult PreparedTopDownRoom::effort(const Room& room) const {
  WayfindingResult wayfinding = climb_at_finding_the_way(level, room.hash());
  LadderResult both = std::move(wayfinding.ladder);
  const bool is_puzzle = wayfinding.must_pay || !level.has_reversible_moves ||
                         level.has_earned_exits || level.ends_by_signal;
  if (!is_puzzle) return both;
  const LadderResult solving = climb_at_solving(room, level, room.hash());
  both.effort += (1 - both.effort) * solving.effort;
  both.strength = std::max(both.strength, solving.strength);
  both.trouble.insert(both.trouble.end(), solving.trouble.begin(), solving.trouble.end());
  return both;
}

std::optional<SurvivalTry> PreparedTopDownRoom::try_to_survive(int entrance, int strength,
                                                               Seed seed) const {
  if (level.has_mechanics || level.has_earned_exits || level.ends_by_signal) return std::nullopt;
  return play_to_survive(level, entrance, strength, seed);
}

}  // namespace roomsmith::topdown
