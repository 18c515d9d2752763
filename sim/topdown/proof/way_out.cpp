#include "sim/topdown/proof/way_out.h"

#include <algorithm>
#include <queue>
#include <utility>

namespace roomsmith::topdown {
namespace {

// Estimates the remaining distance. It only orders the search, and does not affect whether a way
// out is found.
class ExitDistanceEstimate {
 public:
  ExitDistanceEstimate(const Level& level, const State& from) : level_(level) {
    std::vector<CellIndex> exits;
    for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
      if (is_exit(level, from, spot)) exits.push_back(spot);
      if (level.behavior(spot).required && errands_.size() < most_errands) {
        errands_.emplace_back(spot, level.distances_to({spot}));
      }
    }
    to_exit_ = level.distances_to(exits);
    if (from.far_end != nowhere) to_far_end_ = level.distances_to({from.far_end});
  }

  int operator()(const State& state) const {
    if (state.doors_open()) return to_exit_[state.spot];
    const int area = level_.size.area();
    int nearest = state.far_end == nowhere ? area : to_far_end_[state.spot];
    for (const auto& [spot, steps] : errands_) {
      if (is_live(level_, state, spot)) nearest = std::min(nearest, steps[state.spot]);
    }
    return nearest + area * std::min(state.required_left + (state.far_end == nowhere ? 0 : 1), 999);
  }

 private:
  static constexpr size_t most_errands = 64;
  const Level& level_;
  std::vector<int> to_exit_;
  std::vector<int> to_far_end_;
  std::vector<std::pair<CellIndex, std::vector<int>>> errands_;
};

bool covers(const ResourceAmounts& richer, const ResourceAmounts& poorer) {
  return std::ranges::equal(richer, poorer, std::greater_equal{});
}

}  // namespace

bool DominanceFilter::improves(State state) {
  const ResourceAmounts amounts = std::exchange(state.amounts, {});
  std::vector<ResourceAmounts>& seen = seen_[state];
  if (std::ranges::any_of(seen,
                          [&](const ResourceAmounts& other) { return covers(other, amounts); }))
    return false;
  std::erase_if(seen, [&](const ResourceAmounts& other) { return covers(amounts, other); });
  seen.push_back(amounts);
  return true;
}

std::vector<Move> SearchTree::moves_to(int node) const {
  std::vector<Move> moves;
  for (; nodes_[node].from != root; node = nodes_[node].from) moves.push_back(nodes_[node].move);
  std::reverse(moves.begin(), moves.end());
  return moves;
}

std::optional<std::vector<Move>> find_way_out(const Level& level, const State& from,
                                              SearchBudget& budget) {
  if (from.status != PlayStatus::playing) return std::nullopt;
  const ExitDistanceEstimate walk_left(level, from);
  SearchTree trail;
  DominanceFilter dominance;
  using QueueEntry = std::pair<int, int>;
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> frontier;
  frontier.emplace(0, trail.add(from, SearchTree::root, Move::north));
  while (!frontier.empty()) {
    const int node = frontier.top().second;
    frontier.pop();
    budget.count_expansion();
    for (const Move move : all_moves) {
      State next = trail[node];
      if (step(level, next, move).bumped || next.status == PlayStatus::dead) continue;
      if (next.status == PlayStatus::finished) return trail.moves_to(trail.add(next, node, move));
      if (!dominance.improves(next)) continue;
      if (!budget.spend(step_cost)) return std::nullopt;
      const int guess = walk_left(next);
      frontier.emplace(guess, trail.add(std::move(next), node, move));
    }
  }
  return std::nullopt;
}

}  // namespace roomsmith::topdown
