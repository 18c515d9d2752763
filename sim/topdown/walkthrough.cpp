#include "sim/topdown/walkthrough.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

// The shortest walk over the player's region whose last step is onto a spot that passes the test.
// Empty when there is none.
template <class Test>
std::vector<Side> walk_to_nearest(const Leaps& leaps, const State& state, Test is_target) {
  const Level& level = leaps.level();
  std::vector<std::pair<Spot, Side>> came_from(level.squares.size(), {nowhere, Side::north});
  std::vector<Spot> queue{state.spot};
  for (size_t head = 0; head < queue.size(); ++head) {
    for (const Side side : all_sides) {
      const Spot next = level.squares[queue[head]].next[static_cast<size_t>(side)];
      if (next == nowhere || next == state.spot || came_from[next].first != nowhere) continue;
      came_from[next] = {queue[head], side};
      if (!level.is_door(next) && !leaps.is_gate(state, next)) queue.push_back(next);
      if (!is_target(next)) continue;
      std::vector<Side> moves;
      for (Spot spot = next; spot != state.spot; spot = came_from[spot].first)
        moves.push_back(came_from[spot].second);
      std::ranges::reverse(moves);
      return moves;
    }
  }
  return {};
}

}  // namespace

std::vector<Side> walk_through(const Leaps& leaps, State state, std::span<const Spot> gates) {
  const Level& level = leaps.level();
  std::vector<Side> all;
  const auto walk = [&](auto is_target) {
    const std::vector<Side> moves = walk_to_nearest(leaps, state, is_target);
    for (const Side move : moves) step(level, state, move);
    all.insert(all.end(), moves.begin(), moves.end());
    return !moves.empty();
  };
  const auto is_pickup = [&](Spot spot) {
    return level.behavior(spot).used_up && is_live(level, state, spot) &&
           !leaps.is_gate(state, spot);
  };
  for (const Spot gate : gates) {
    while (!leaps.is_gate(state, state.spot) && walk(is_pickup)) {
    }
    walk([&](Spot spot) { return spot == gate; });
  }
  return all;
}

}  // namespace roomsmith::topdown
