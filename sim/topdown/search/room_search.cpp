#include "sim/topdown/search/room_search.h"

#include <algorithm>

#include "sim/topdown/search/shortest_play.h"

namespace roomsmith::topdown {

RoomSearch::RoomSearch(const Room& room, const Level& level, SearchBudget& budget,
                       LostStates lost_states)
    : level_(room, level, ResourceLossMode::damage),
      budget_(budget),
      lost_states_(lost_states),
      graphs_(level.entrances.size()) {
  if (level.drains) drained_.emplace(room, level, ResourceLossMode::damage_and_drain);
  if (drained_ && !drained_->drains) drained_.reset();
}

StateGraph& RoomSearch::graph(int entrance) {
  std::unique_ptr<StateGraph>& graph = graphs_[entrance];
  if (!graph)
    graph = std::make_unique<StateGraph>(level_, level_.entrances[entrance], budget_, lost_states_);
  return *graph;
}

std::optional<std::vector<MacroMove>> RoomSearch::solve(int entrance, MoveScorer* guide) {
  StateGraph& states = graph(entrance);
  std::optional<MoveGuide> guidance;
  if (guide != nullptr) guidance.emplace(states, *guide);
  BestFirstSearch search(states);
  if (search.run({.from = states.start(), .guide = guidance ? &*guidance : nullptr}) !=
      BestFirstSearch::Outcome::found)
    return std::nullopt;
  return states.steps_along(states.space().start(), search.path());
}

std::optional<std::vector<MacroMove>> RoomSearch::outlast_drains(int entrance,
                                                                 std::vector<MacroMove> steps) {
  if (!drained_) return steps;
  StateGraph states(*drained_, level_.entrances[entrance], budget_);
  SearchState state = states.space().start();
  for (size_t i = 0; i < steps.size() && state.status == PlayStatus::playing; ++i) {
    if (states.space().apply(state, steps[i]).bumped) break;
  }
  if (state.status == PlayStatus::finished) return steps;
  return find_shortest_play(states, {.is_hasty = true}).steps;
}

std::vector<MacroMove> RoomSearch::shortened(int entrance, std::vector<MacroMove> steps,
                                             SearchBudget& budget) {
  StateGraph states(drained_level(), level_.entrances[entrance], budget);
  return find_shortest_play(states).steps.value_or(std::move(steps));
}

bool explore(StateGraph& graph, const std::function<bool()>& is_enough) {
  for (StateNumber state = 0; state < graph.size() && !graph.budget().exhausted(); ++state) {
    if (graph[state].first_edge >= 0) continue;
    if (is_enough()) return true;
    graph.edges(state);
  }
  return !graph.budget().exhausted() || is_enough();
}

bool RoomSearch::has_stepped_on(CellIndex spot) const {
  return std::ranges::any_of(
      graphs_, [&](const auto& graph) { return graph && graph->has_stepped_on(spot); });
}

bool RoomSearch::has_defeated(int foe) const {
  return std::ranges::any_of(graphs_,
                             [&](const auto& graph) { return graph && graph->has_defeated(foe); });
}

std::vector<uint8_t> hopeful_reach(const Level& level) {
  std::vector<uint8_t> is_reached(level.squares.size());
  std::vector<CellIndex> waiting;
  const auto reach = [&](CellIndex spot) {
    if (may_be_entered(level, spot) && std::exchange(is_reached[spot], 1) == 0 &&
        !level.is_door(spot))
      waiting.push_back(spot);
  };
  for (const Entrance& entrance : level.entrances) reach(entrance.spot);
  while (!waiting.empty()) {
    const CellIndex spot = waiting.back();
    waiting.pop_back();
    reach(level.squares[spot].lands);
    for (const Cell step : compass) reach(level.neighbor(spot, step));
  }
  return is_reached;
}

}  // namespace roomsmith::topdown
