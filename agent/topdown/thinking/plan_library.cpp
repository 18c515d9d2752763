#include "agent/topdown/thinking/plan_library.h"

namespace roomsmith::topdown {

PlanLibrary::PlanLibrary(SearchLevel level, int entrance, const MoveScorerFactory& guide)
    : level_(std::move(level)),
      // A player who has spoiled such a room must still find the way back to its entrance.
      graph_(level_, level_.entrances[entrance], unlimited_,
             level_.reset == ResetRule::on_leaving ? LostStates::kept : LostStates::merged),
      scorer_(guide ? guide() : nullptr),
      search_(graph_) {
  if (scorer_) guide_.emplace(graph_, *scorer_);
}

Plan PlanLibrary::search(const BestFirstSearch::Request& request) {
  const BestFirstSearch::Outcome outcome = search_.run(request);
  return {outcome, search_.path(), search_.effort()};
}

const Plan& PlanLibrary::plan_to_finish(StateNumber from, int64_t most_effort) {
  using enum BestFirstSearch::Verdict;
  const auto [entry, is_new] = plans_.try_emplace({from, nowhere, most_effort});
  Plan& plan = entry->second;
  if (!is_new) return plan;
  MoveGuide* const guide = guide_ ? &*guide_ : nullptr;
  bool has_avoided_damage = false;
  const auto harmlessly = [&](const StateEdge& edge) {
    has_avoided_damage |= edge.hurts;
    if (edge.hurts || !is_worth_trying(graph_, edge)) return pass_over;
    return edge.finishes() ? is_goal : go_on;
  };
  plan = search({from, harmlessly, guide, most_effort});
  if (plan.outcome == BestFirstSearch::Outcome::impossible && has_avoided_damage) {
    const int64_t spent = plan.effort;
    plan = search({from, {}, guide, most_effort - spent});
    plan.effort += spent;
  }
  return plan;
}

const Plan& PlanLibrary::plan_to_cell(StateNumber from, CellIndex cell, int64_t most_effort) {
  using enum BestFirstSearch::Verdict;
  const auto [entry, is_new] = plans_.try_emplace({from, cell, most_effort});
  if (!is_new) return entry->second;
  SearchState state;
  const auto gets_there = [&](const StateEdge& edge) {
    if (edge.to < 0 || edge.hurts) return pass_over;
    graph_.unpack(edge.to, state);
    return graph_.space().contains(graph_.space().find_region(state), cell) ? is_goal : go_on;
  };
  return entry->second = search({from, gets_there, nullptr, most_effort});
}

}  // namespace roomsmith::topdown
