#include "agent/topdown/fallible/puzzler.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "agent/strength.h"
#include "sim/topdown/search/room_search.h"

namespace roomsmith::topdown {
namespace {

constexpr int puzzlers = 16;
constexpr int patience_of_a_rung = 4000;  // in states considered
// Considering about the square of this many states is an effort of one half.
constexpr double root_of_half_effort = 30;
// It pays for states that are new to the graph, and takes about a fifth of a second.
constexpr int64_t puzzling_budget = 4'000'000;

// What one player went through.
struct PuzzleAttempt {
  int strength = 1;
  double considered = 0;
  int fewest_tasks_left = INT32_MAX;
};

class Puzzler {
 public:
  Puzzler(StateGraph& graph, PuzzlerHabits habits, Seed seed, std::map<CellIndex, int>& stuck_at)
      : graph_(graph), habits_(habits), random_(seed), stuck_at_(stuck_at) {}

  PuzzleAttempt climb() {
    while (attempt_.strength <= top_strength && !solves(limits_at(attempt_.strength).thought))
      ++attempt_.strength;
    return attempt_;
  }

 private:
  struct Idea {
    StateNumber state;
    int parent;
    int depth;
    CellIndex pushed_from;
  };
  struct Marks {
    int visited_in = 0;     // the last try that went through the state
    int considered_in = 0;  // the last thought that reached it
  };

  bool solves(int thought) {
    const double limit = attempt_.considered + patience_of_a_rung;
    while (attempt_.considered < limit && !graph_.budget().exhausted()) {
      if (try_once(thought, limit)) return true;
    }
    // A player who is cut short by the budget would have needed all their patience.
    attempt_.considered = std::max(attempt_.considered, limit);
    return false;
  }

  bool try_once(int thought, double limit) {
    ++try_;
    Idea here{graph_.start(), -1, 0, graph_.space().entrance().spot};
    for (int moves = 0; moves < habits_.moves_of_a_try && attempt_.considered < limit;
         moves += here.depth) {
      if (sees_the_end_from(here.state, thought)) return true;
      if (ranking_.empty()) break;
      const int chosen = ranking_.front().second;
      here = ideas_[chosen];
      for (int idea = chosen; idea >= 0; idea = ideas_[idea].parent)
        marks_[ideas_[idea].state].visited_in = try_;
      attempt_.fewest_tasks_left =
          std::min(attempt_.fewest_tasks_left, graph_[here.state].estimate.tasks);
    }
    ++stuck_at_[here.pushed_from];
    return false;
  }

  // Leaves the states that it did not think through in `ranking_`, with the best first.
  bool sees_the_end_from(StateNumber state, int thought) {
    ++thought_;
    ideas_.assign(1, {state, -1, 0, nowhere});
    ranking_.assign(1, {0, 0});
    for (int left = thought; left > 0 && !ranking_.empty(); --left) {
      std::ranges::pop_heap(ranking_, std::greater{});
      const int parent = ranking_.back().second;
      ranking_.pop_back();
      ++attempt_.considered;
      const std::span<const StateEdge> edges = graph_.edges(ideas_[parent].state);
      marks_.resize(graph_.size());
      marks_[state].visited_in = try_;
      for (const StateEdge& edge : edges) {
        if (edge.finishes()) return true;
        if (edge.to < 0 || marks_[edge.to].visited_in == try_ ||
            std::exchange(marks_[edge.to].considered_in, thought_) == thought_)
          continue;
        ranking_.emplace_back(apparent_distance(edge.to), ideas_.size());
        std::ranges::push_heap(ranking_, std::greater{});
        ideas_.push_back({edge.to, parent, ideas_[parent].depth + 1, edge.from});
      }
    }
    return false;
  }

  // With Gumbel noise, taking the least of these is a softmax choice.
  float apparent_distance(StateNumber state) {
    const ProgressEstimate estimate = graph_[state].estimate;
    const float gumbel = std::log(-std::log(random_.unit() + 0x1p-25F));
    return static_cast<float>(estimate.tasks) + static_cast<float>(estimate.walk) / 4 +
           habits_.noise * gumbel;
  }

  StateGraph& graph_;
  PuzzlerHabits habits_;
  Random random_;
  std::map<CellIndex, int>& stuck_at_;
  PuzzleAttempt attempt_;
  std::vector<Marks> marks_;  // by state
  std::vector<Idea> ideas_;
  std::vector<std::pair<float, int>> ranking_;
  int try_ = 0;
  int thought_ = 0;
};

bool is_plainly_impossible(StateGraph& graph) {
  constexpr int64_t most_effort = 100;
  return BestFirstSearch(graph).run({.from = graph.start(), .most_effort = most_effort}) ==
             BestFirstSearch::Outcome::impossible &&
         !graph.budget().exhausted();
}

// Puzzles that nobody solves are told apart by how near the players came.
double work_of(const PuzzleAttempt& attempt) {
  return attempt.considered *
         (attempt.strength > top_strength ? 2.0 + attempt.fewest_tasks_left : 1);
}

}  // namespace

LadderResult climb_at_solving(const Room& room, const Level& level, Seed seed,
                              PuzzlerHabits habits) {
  SearchBudget budget(puzzling_budget);
  RoomSearch search(room, level, budget);
  std::map<CellIndex, int> stuck_at;
  double log_work = 0;
  double strengths = 0;
  int players = 0;
  for (int i = 0; i < puzzlers && (players == 0 || !budget.exhausted()); ++i) {
    StateGraph& graph = search.graph(i % static_cast<int>(level.entrances.size()));
    if (is_plainly_impossible(graph)) continue;
    const PuzzleAttempt attempt = graph.start() < 0
                                      ? PuzzleAttempt{1, 1}
                                      : Puzzler(graph, habits, derive(seed, i), stuck_at).climb();
    log_work += std::log(work_of(attempt));
    strengths += attempt.strength;
    ++players;
  }
  if (players == 0) return {1, top_strength + 1};
  const double root = std::exp(log_work / players / 2) - 1;
  LadderResult result{root / (root + root_of_half_effort), strengths / players};
  for (const auto& [spot, times] : stuck_at)
    result.trouble.push_back({level.squares[spot].cell, TroubleKind::stuck, 1.0 * times});
  result.share_effort_among_trouble();
  return result;
}

}  // namespace roomsmith::topdown
