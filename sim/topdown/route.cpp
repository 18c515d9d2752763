#include "sim/topdown/route.h"

#include <algorithm>
#include <queue>
#include <utility>

namespace roomsmith::topdown {
namespace {

// A guess at the walk that is left, which orders the search and has no bearing on its answer.
class Compass {
 public:
  Compass(const Level& level, const State& from) : level_(level) {
    std::vector<Spot> exits;
    for (Spot spot = 0; spot < level.size.area(); ++spot) {
      if (is_exit(level, from, spot)) exits.push_back(spot);
      if (level.behavior(spot).required && errands_.size() < most_errands) {
        errands_.emplace_back(spot, level.distances({spot}, at_any_cost));
      }
    }
    to_exit_ = level.distances(exits, at_any_cost);
    if (from.far_end != nowhere) to_far_end_ = level.distances({from.far_end}, at_any_cost);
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
  std::vector<std::pair<Spot, std::vector<int>>> errands_;
};

bool covers(const Pockets& richer, const Pockets& poorer) {
  return std::ranges::equal(richer, poorer, std::greater_equal{});
}

}  // namespace

bool Richest::improves(State state) {
  const Pockets pockets = std::exchange(state.pockets, {});
  std::vector<Pockets>& seen = seen_[state];
  if (std::ranges::any_of(seen, [&](const Pockets& other) { return covers(other, pockets); }))
    return false;
  std::erase_if(seen, [&](const Pockets& other) { return covers(pockets, other); });
  seen.push_back(pockets);
  return true;
}

std::vector<Side> Trail::moves_to(int node) const {
  std::vector<Side> moves;
  for (; nodes_[node].from != root; node = nodes_[node].from) moves.push_back(nodes_[node].move);
  std::reverse(moves.begin(), moves.end());
  return moves;
}

std::optional<std::vector<Side>> find_way_out(const Level& level, const State& from,
                                              Budget& budget) {
  if (from.status != Status::playing) return std::nullopt;
  const Compass walk_left(level, from);
  Trail trail;
  Richest richest;
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  frontier.emplace(0, trail.add(from, Trail::root, Side::north));
  while (!frontier.empty()) {
    const int node = frontier.top().second;
    frontier.pop();
    for (const Side move : all_sides) {
      State next = trail[node];
      if (step(level, next, move).bumped || next.status == Status::dead) continue;
      if (next.status == Status::finished) return trail.moves_to(trail.add(next, node, move));
      if (!richest.improves(next)) continue;
      if (!budget.spend(step_cost)) return std::nullopt;
      const int guess = walk_left(next);
      frontier.emplace(guess, trail.add(std::move(next), node, move));
    }
  }
  return std::nullopt;
}

}  // namespace roomsmith::topdown
