#include "sim/topdown/survey.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "sim/topdown/leaps.h"

namespace roomsmith::topdown {
namespace {

// Where the player could get to if nothing hurt and a price had only to be shown, not paid. No
// item beyond this is worth searching for.
std::vector<int> most_hopeful_reach(const Level& level) {
  std::vector<Spot> starts;
  for (const Entrance& entrance : level.entrances) starts.push_back(entrance.spot);
  State richest;
  richest.pockets = level.start;
  while (true) {
    std::vector<int> steps = level.distances(
        starts, [&](const Behavior& tile) { return level.can_afford(richest, tile); });
    Pockets found = level.start;
    for (Spot spot = 0; spot < level.size.area(); ++spot) {
      const Behavior& tile = level.behavior(spot);
      if (steps[spot] < 0 || !tile.gains) continue;
      for (int i = 0; i < level.resources; ++i) {
        const int gain = tile.used_up || tile.gain[i] == 0 ? tile.gain[i] : level.cap[i];
        found[i] = static_cast<int16_t>(std::min<int>(level.cap[i], found[i] + gain));
      }
    }
    if (found == richest.pockets) return steps;
    richest.pockets = found;
  }
}

}  // namespace

Mask survey(const Level& level, Budget& budget) {
  const Level simple = level.essentials(Losses::damage);
  const std::vector<int> hopeful = most_hopeful_reach(simple);
  const auto is_sought = [&](Spot spot) {
    const bool wanted =
        level.roles[level.squares[spot].tile] == Role::item || level.behavior(spot).required;
    return wanted && hopeful[spot] >= 0;
  };
  int sought = 0;
  for (Spot spot = 0; spot < level.size.area(); ++spot) sought += is_sought(spot) ? 1 : 0;

  Mask reached(level.size);
  Leaps leaps(simple, budget);
  std::unordered_set<State, StateHash> seen;
  // Leaps onto new ground go first, so a chain of gates is followed before its subsets are tried.
  std::deque<State> waiting;
  const auto visit = [&](State state) {
    leaps.settle(state);
    if (!seen.insert(state).second) return;
    for (const Spot spot : leaps.region()) {
      uint8_t& mark = reached[level.squares[spot].cell];
      if (!mark && is_sought(spot)) --sought;
      mark = 1;
    }
    for (Leap& leap : leaps.leaps(state)) {
      if (leap.state.status != Status::playing) continue;
      if (reached[level.squares[leap.state.spot].cell]) {
        waiting.push_back(std::move(leap.state));
      } else {
        waiting.push_front(std::move(leap.state));
      }
    }
  };
  for (int entrance = 0; entrance < std::ssize(level.entrances); ++entrance) {
    // It would settle as an earlier one did.
    const Spot spot = level.entrances[entrance].spot;
    if (reached[level.squares[spot].cell] && !level.behavior(spot).has_effect()) continue;
    State state;
    begin(simple, entrance, state);
    if (state.status != Status::playing) continue;
    // Which door was entered by has no bearing on what can be reached.
    state.entry_door = no_door;
    visit(state);
  }
  const auto is_new_ground = [&](const State& state) {
    return state.spot != nowhere && !reached[level.squares[state.spot].cell] &&
           !level.behavior(state.spot).priced && !level.behavior(state.spot).hurts;
  };
  while (!waiting.empty() && (sought > 0 || is_new_ground(waiting.front())) &&
         !budget.exhausted()) {
    State next = std::move(waiting.front());
    waiting.pop_front();
    visit(std::move(next));
  }
  return reached;
}

}  // namespace roomsmith::topdown
