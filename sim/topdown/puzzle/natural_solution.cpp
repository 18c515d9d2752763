#include "sim/topdown/puzzle/natural_solution.h"

#include <algorithm>
#include <climits>
#include <queue>

#include "sim/topdown/search/move_guide.h"

namespace roomsmith::topdown {
namespace {

struct NaturalRoute {
  int counterintuitive = INT_MAX;
  int moves = 0;
  StateNumber parent = StateEdge::lost;
  StateEdge edge = {};
  bool is_settled = false;
};

// Nobody steps onto a crumbling bridge or a ledge only to turn back on it.
bool is_retreat(StateGraph& graph, const StateEdge& edge, int last_action) {
  const TileMechanics& under = graph.space().level().behavior(edge.from).mechanics;
  return (under.becomes || under.one_way) && is_straight(last_action) && is_straight(edge.action) &&
         heading_of(edge.action) == heading_of(last_action) * -1;
}

void count_decisions(StateGraph& graph, const std::vector<NaturalRoute>& route,
                     NaturalSolution& solution) {
  SearchState state;
  CellIndex last_block = nowhere;
  int last_push = wait_move;
  int last_action = wait_move;
  StateNumber came_from = StateEdge::lost;
  for (const NaturalRoute& step : route) {
    const auto is_option = [&](const StateEdge& edge) {
      return edge.to != came_from && is_worth_trying(graph, edge) &&
             !is_retreat(graph, edge, last_action);
    };
    const MacroMove move = step.edge.move();
    const bool pushes_same_block =
        step.edge.pushes &&
        graph.space().level().neighbor(move.from, heading_of(move.action)) == last_block;
    const bool goes_on = pushes_same_block && move.action == last_push;
    // The way over a bridge was chosen at its start.
    const bool is_on_bridge =
        graph.space().level().behavior(move.from).mechanics.becomes.has_value();
    if (!goes_on && !is_on_bridge && !step.edge.finishes() &&
        std::ranges::count_if(graph.edges(step.parent), is_option) > 1)
      ++solution.decisions;
    solution.moves -= is_on_bridge ? 1 : 0;
    came_from = step.parent;
    last_action = move.action;
    if (!step.edge.pushes) continue;
    if (!pushes_same_block && last_block != nowhere) ++solution.block_changes;
    graph.unpack(step.parent, state);
    graph.space().apply(state, move);
    last_block = graph.space().context().block_end;
    last_push = move.action;
  }
}

NaturalSolution trace_back(StateGraph& graph, const std::vector<NaturalRoute>& routes,
                           const NaturalRoute& last) {
  std::vector<NaturalRoute> route;
  for (const NaturalRoute* step = &last; step->moves > 0; step = &routes[step->parent])
    route.push_back(*step);
  std::ranges::reverse(route);
  NaturalSolution solution{
      .moves = last.moves, .counterintuitive = last.counterintuitive, .path = {graph.start()}};
  for (const NaturalRoute& step : route) solution.path.push_back(step.edge.to);
  count_decisions(graph, route, solution);
  return solution;
}

bool greedy_play_finishes(StateGraph& graph, bool prefers_last) {
  std::vector<uint8_t> is_visited;
  int last_action = wait_move;
  for (StateNumber state = graph.start(); !graph.budget().exhausted();) {
    const std::span<const StateEdge> edges = graph.edges(state);
    is_visited.resize(graph.size());
    is_visited[state] = 1;
    const StateEdge* best = nullptr;
    for (const StateEdge& edge : edges) {
      if (edge.finishes()) return true;
      if (!is_worth_trying(graph, edge) || is_visited[edge.to] != 0 ||
          is_retreat(graph, edge, last_action))
        continue;
      const ProgressEstimate estimate = graph[edge.to].estimate;
      if (best == nullptr || estimate < graph[best->to].estimate ||
          (prefers_last && estimate == graph[best->to].estimate))
        best = &edge;
    }
    if (best == nullptr) return false;
    state = best->to;
    last_action = best->action;
  }
  return false;
}

}  // namespace

// This is Dijkstra's search on the moves that look wrong, and A* on all moves among equals.
std::optional<NaturalSolution> find_natural_solution(StateGraph& graph) {
  if (graph.start() < 0)
    return graph.start() == StateEdge::lost
               ? std::nullopt
               : std::optional(NaturalSolution{.path = {graph.start()}});
  using Rank = std::array<int, 3>;
  std::priority_queue<Rank, std::vector<Rank>, std::greater<>> frontier;
  std::vector<NaturalRoute> routes(graph.size());
  routes[graph.start()].counterintuitive = 0;
  frontier.push({0, 0, -graph.start()});
  while (!frontier.empty() && !graph.budget().exhausted()) {
    const StateNumber state = -frontier.top()[2];
    frontier.pop();
    if (std::exchange(routes[state].is_settled, true)) continue;
    const std::span<const StateEdge> edges = graph.edges(state);
    routes.resize(graph.size());
    for (const StateEdge& edge : edges) {
      if (!is_worth_trying(graph, edge)) continue;
      NaturalRoute next{routes[state].counterintuitive, routes[state].moves + 1, state, edge};
      if (edge.finishes()) return trace_back(graph, routes, next);
      if (graph[edge.to].estimate > graph[state].estimate) ++next.counterintuitive;
      NaturalRoute& known = routes[edge.to];
      if (known.is_settled || std::pair(known.counterintuitive, known.moves) <=
                                  std::pair(next.counterintuitive, next.moves))
        continue;
      known = next;
      frontier.push({next.counterintuitive, next.moves + graph[edge.to].estimate.tasks, -edge.to});
    }
  }
  return std::nullopt;
}

bool greedy_player_finishes(StateGraph& graph) {
  if (graph.start() < 0) return graph.start() != StateEdge::lost;
  return greedy_play_finishes(graph, false) || greedy_play_finishes(graph, true);
}

}  // namespace roomsmith::topdown
