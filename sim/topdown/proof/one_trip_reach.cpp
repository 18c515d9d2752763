#include "sim/topdown/proof/one_trip_reach.h"

#include <queue>
#include <tuple>

#include "sim/topdown/rules.h"

namespace roomsmith::topdown {
namespace {

// Returns the cells that are free to walk to, and leaves in `state` all that lay on them.
std::vector<CellIndex> take_all_that_is_free(const Level& level, State& state, Mask& stood_on) {
  std::vector<CellIndex> cells{state.spot};
  stood_on.at_index(state.spot) = 1;
  for (size_t head = 0; head < cells.size(); ++head) {
    for (const CellIndex next : level.moves.targets(cells[head])) {
      if (next == nowhere || stood_on.at_index(next) != 0 || level.is_door(next) ||
          !level.behavior(next).free())
        continue;
      StepEvents ignored;
      arrive(level, state, next, ignored);
      stood_on.at_index(next) = 1;
      cells.push_back(next);
    }
  }
  return cells;
}

// Each cell is stood on once, by the trip that takes the least damage and then the fewest steps.
void make_trips(const Level& level, State state, Mask& reached) {
  Mask stood_on(level.size);
  Mask stepped_on(level.size);
  std::vector<Inventory> inventories(level.squares.size());
  using TripEnd = std::tuple<int, int, CellIndex>;  // damage, steps, spot
  std::priority_queue<TripEnd, std::vector<TripEnd>, std::greater<>> ends;
  const auto go_on = [&](int damage, int steps, CellIndex from, const Inventory& before) {
    // Landing on a teleporter does not trigger it, so a required one is not taken that way.
    if (!level.behavior(from).teleports) reached.at_index(from) = 1;
    for (const CellIndex next : level.moves.targets(from)) {
      if (next == nowhere || stood_on.at_index(next) != 0 || stepped_on.at_index(next) != 0 ||
          level.is_door(next) || !level.can_afford(before, level.behavior(next)))
        continue;
      Inventory after = before;
      StepEvents events;
      level.apply(level.behavior(next), after, events);
      const CellIndex lands = level.squares[next].lands;
      if (after.status != PlayStatus::playing || stood_on.at_index(lands) != 0) continue;
      stepped_on.at_index(next) = stood_on.at_index(lands) = reached.at_index(next) = 1;
      inventories[lands] = after;
      ends.emplace(damage + events.damage, steps + 1, lands);
    }
  };
  for (const CellIndex spot : take_all_that_is_free(level, state, stood_on))
    go_on(0, 0, spot, state);
  while (!ends.empty()) {
    const auto [damage, steps, spot] = ends.top();
    ends.pop();
    go_on(damage, steps, spot, inventories[spot]);
  }
}

}  // namespace

Mask reach_in_one_trip(const Level& level) {
  Mask reached(level.size);
  for (const Entrance& entrance : level.entrances) {
    if (reached.at_index(entrance.spot) != 0 || !level.behavior(entrance.spot).free()) continue;
    State state;
    begin(level, entrance, state);
    make_trips(level, std::move(state), reached);
  }
  return reached;
}

}  // namespace roomsmith::topdown
