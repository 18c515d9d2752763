#include "agent/topdown/thinking/lessons.h"

#include <algorithm>

#include "sim/topdown/search/best_first_search.h"

namespace roomsmith::topdown {
namespace {

StateNumber after_random_moves(StateGraph& graph, int moves, Random& random) {
  StateNumber state = graph.start();
  for (; moves > 0 && state >= 0; --moves) {
    std::vector<StateNumber> onward;
    for (const StateEdge& edge : graph.edges(state)) {
      if (edge.to >= 0) onward.push_back(edge.to);
    }
    if (!onward.empty()) state = random.pick(onward);
  }
  return state;
}

// Returns the shortest way to finish among the states that a search has expanded, which leaves out
// the detours of the way that it found.
std::vector<StateNumber> shortest_known_path(StateGraph& graph, StateNumber from) {
  std::vector<StateNumber> parents(graph.size(), StateEdge::lost);
  std::vector<StateNumber> queue{from};
  parents[from] = from;
  for (size_t head = 0; head < queue.size(); ++head) {
    if (graph[queue[head]].first_edge < 0) continue;
    for (const StateEdge& edge : graph.edges(queue[head])) {
      if (edge.finishes()) {
        std::vector<StateNumber> path{edge.to, queue[head]};
        while (path.back() != from) path.push_back(parents[path.back()]);
        std::ranges::reverse(path);
        return path;
      }
      if (edge.to < 0 || parents[edge.to] != StateEdge::lost) continue;
      parents[edge.to] = queue[head];
      queue.push_back(edge.to);
    }
  }
  return {};
}

}  // namespace

GuideLesson solve_for_lesson(const Room& room, const GuideLessonRequest& request) {
  Random random(request.seed);
  const SearchLevel level(room, Level(room), ResourceLossMode::damage);
  if (level.entrances.empty()) return {};
  SearchBudget unlimited(INT64_MAX);
  StateGraph graph(level, random.pick(level.entrances), unlimited);
  const StateNumber from = after_random_moves(graph, request.random_moves, random);
  std::optional<MoveGuide> guide;
  if (request.guide != nullptr) guide.emplace(graph, *request.guide);
  BestFirstSearch search(graph);
  GuideLesson lesson;
  lesson.is_solved = search.run({from, {}, guide ? &*guide : nullptr, request.most_expansions}) ==
                     BestFirstSearch::Outcome::found;
  lesson.expansions = search.expansions();
  if (!lesson.is_solved || from < 0 || !request.wants_decisions) return lesson;
  const bool is_mirrored = random.one_in(2);
  const std::vector<StateNumber> path = shortest_known_path(graph, from);
  for (size_t i = 0; i + 1 < path.size(); ++i) {
    SolutionDecision decision;
    for (const StateEdge& edge : graph.edges(path[i])) {
      if (edge.to == path[i + 1]) break;
      decision.chosen += is_worth_trying(graph, edge) ? 1 : 0;
    }
    describe_moves(graph, path[i], is_mirrored, decision.moves);
    if (decision.moves.count() > 1) lesson.decisions.push_back(std::move(decision));
  }
  return lesson;
}

}  // namespace roomsmith::topdown
