#include "sim/topdown/proof/walkthrough.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

// The shortest walk over the player's region whose last step is onto a spot that passes the test.
// Empty when there is none.
template <class Test>
std::vector<Move> walk_to_nearest(const RegionGraph& regions, const State& state, Test is_target) {
  const Level& level = regions.level();
  std::vector<std::pair<CellIndex, Move>> came_from(level.squares.size(), {nowhere, Move::north});
  std::vector<CellIndex> queue{state.spot};
  for (size_t head = 0; head < queue.size(); ++head) {
    for (const Move move : all_moves) {
      const CellIndex next = level.moves.target(queue[head], move);
      if (next == nowhere || next == state.spot || came_from[next].first != nowhere) continue;
      came_from[next] = {queue[head], move};
      if (!level.is_door(next) && !regions.is_gate(state, next)) queue.push_back(next);
      if (!is_target(next)) continue;
      std::vector<Move> moves;
      for (CellIndex spot = next; spot != state.spot; spot = came_from[spot].first)
        moves.push_back(came_from[spot].second);
      std::ranges::reverse(moves);
      return moves;
    }
  }
  return {};
}

}  // namespace

std::vector<Move> walk_through(const RegionGraph& regions, State state,
                               std::span<const CellIndex> gates) {
  const Level& level = regions.level();
  std::vector<Move> all;
  const auto walk = [&](auto is_target) {
    const std::vector<Move> moves = walk_to_nearest(regions, state, is_target);
    for (const Move move : moves) step(level, state, move);
    all.insert(all.end(), moves.begin(), moves.end());
    return !moves.empty();
  };
  const auto is_pickup = [&](CellIndex spot) {
    return level.behavior(spot).used_up && is_live(level, state, spot) &&
           !regions.is_gate(state, spot);
  };
  for (const CellIndex gate : gates) {
    while (regions.walks_freely(state) && walk(is_pickup)) {
    }
    walk([&](CellIndex spot) { return spot == gate; });
  }
  return all;
}

}  // namespace roomsmith::topdown
