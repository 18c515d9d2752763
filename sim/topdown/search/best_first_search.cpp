#include "sim/topdown/search/best_first_search.h"

#include <algorithm>
#include <cmath>

namespace roomsmith::topdown {

float BestFirstSearch::priority_of(const Visit& visit, bool is_guided) const {
  const ProgressEstimate estimate = graph_[visit.state].estimate;
  // Whole numbers are exact as floats, so an unguided search goes the same way on every machine.
  if (!is_guided) return static_cast<float>(16 * estimate.tasks + estimate.walk + visit.depth);
  // A task takes about two macro moves, and four steps of walking about as much as a task.
  const auto made = static_cast<float>(visit.depth);
  const float left = 2 * static_cast<float>(estimate.tasks) + static_cast<float>(estimate.walk) / 2;
  return std::log(made + left) - (1 + left / made) * visit.log_chance;
}

BestFirstSearch::Outcome BestFirstSearch::run(const Request& request) {
  for (const Visit& visit : visits_) {
    if (visit.state >= 0) is_reached_[visit.state] = 0;
  }
  visits_.assign(1, {request.from, -1, 0, 0});
  last_ = 0;
  expansions_ = effort_ = 0;
  if (request.from < 0)
    return request.from == StateEdge::lost ? Outcome::impossible : Outcome::found;
  is_reached_.resize(graph_.size());
  is_reached_[request.from] = 1;
  // Of two equal states the newer one comes first, so the second of each pair is negated.
  frontier_.assign(1, {0, 0});
  const auto usual_verdict = [&](const StateEdge& edge) {
    if (edge.finishes()) return Verdict::is_goal;
    return is_worth_trying(graph_, edge) ? Verdict::go_on : Verdict::pass_over;
  };
  constexpr int64_t cost_of_a_large_expansion = 400;
  const int64_t move_cost = cost_of_a_move(graph_.space());
  while (!frontier_.empty()) {
    if (effort_ >= request.most_effort || graph_.budget().exhausted()) return Outcome::gave_up;
    std::ranges::pop_heap(frontier_, std::greater{});
    const int parent = -frontier_.back().second;
    frontier_.pop_back();
    const Visit from = visits_[parent];
    const std::span<const float> chances = request.guide != nullptr
                                               ? request.guide->log_chances(from.state)
                                               : std::span<const float>();
    const std::span<const StateEdge> edges = graph_.edges(from.state);
    graph_.budget().spend(static_cast<int64_t>(edges.size()));
    ++expansions_;
    effort_ += 1 + std::ssize(edges) * move_cost / cost_of_a_large_expansion;
    is_reached_.resize(graph_.size());
    size_t tried = 0;
    for (const StateEdge& edge : edges) {
      const float log_chance =
          !chances.empty() && is_worth_trying(graph_, edge) ? chances[tried++] : 0;
      const Verdict verdict = request.judge ? request.judge(edge) : usual_verdict(edge);
      if (verdict == Verdict::pass_over ||
          (verdict == Verdict::go_on && (edge.to < 0 || is_reached_[edge.to] != 0)))
        continue;
      const auto index = static_cast<int>(visits_.size());
      visits_.push_back({edge.to, parent, from.depth + 1, from.log_chance + log_chance});
      if (verdict == Verdict::is_goal) {
        last_ = index;
        return Outcome::found;
      }
      is_reached_[edge.to] = 1;
      if (last_ == 0 || graph_[edge.to].estimate < graph_[visits_[last_].state].estimate)
        last_ = index;
      frontier_.emplace_back(priority_of(visits_.back(), request.guide != nullptr), -index);
      std::ranges::push_heap(frontier_, std::greater{});
    }
  }
  return graph_.budget().exhausted() ? Outcome::gave_up : Outcome::impossible;
}

std::vector<StateNumber> BestFirstSearch::path() const {
  std::vector<StateNumber> states;
  for (int index = last_; index >= 0; index = visits_[index].parent)
    states.push_back(visits_[index].state);
  std::ranges::reverse(states);
  return states;
}

std::vector<StateNumber> BestFirstSearch::states_reached() const {
  std::vector<StateNumber> states;
  states.reserve(visits_.size());
  for (const Visit& visit : visits_) states.push_back(visit.state);
  return states;
}

}  // namespace roomsmith::topdown
