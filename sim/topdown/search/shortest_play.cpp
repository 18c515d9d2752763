#include "sim/topdown/search/shortest_play.h"

#include <algorithm>
#include <climits>
#include <queue>

#include "core/grid/grid_search.h"

namespace roomsmith::topdown {
namespace {

// A* over macro moves, each of which costs its walk and its own turns.
class ShortestPlaySearch {
 public:
  ShortestPlaySearch(StateGraph& graph, const ShortestPlayRequest& request)
      : space_(graph.space()),
        level_(space_.level()),
        estimator_(graph.estimator()),
        budget_(graph.budget()),
        request_(request),
        only_finishes_(!request.is_goal && request.timed_cells.empty()),
        table_(space_.packer().words()),
        timed_(request.timed_cells.size(), INT_MAX) {}

  ShortestPlay run() {
    const SearchState& start = space_.start();
    if (start.status == PlayStatus::finished && !request_.is_goal) goal_ = {0, -1, {}};
    if (start.status == PlayStatus::playing) reach(start, {0, -1, {}});
    while (!frontier_.empty() && !is_done(frontier_.top().first) && !budget_.exhausted()) {
      const int index = -frontier_.top().second;
      frontier_.pop();
      if (best_arrivals_[slot_of(arrivals_[index])] == index) expand(index);
    }
    ShortestPlay play;
    for (const int moves : timed_)
      play.moves_to_timed_cells.push_back(moves == INT_MAX ? unreached : moves);
    if (goal_.moves == INT_MAX || budget_.exhausted()) return play;
    play.steps = steps_to_goal();
    play.moves = goal_.moves;
    return play;
  }

 private:
  struct Arrival {
    int moves;
    int parent;
    MacroMove move;
    bool was_hurt = false;
    int state = 0;
  };

  // A goal may depend on earlier damage, so each state is reached both with and without it.
  static size_t slot_of(const Arrival& arrival) {
    return 2 * arrival.state + (arrival.was_hurt ? 1 : 0);
  }

  bool is_done(int bound) const {
    if (request_.is_hasty) return goal_.moves != INT_MAX;
    return goal_.moves <= bound &&
           std::ranges::all_of(timed_, [&](int moves) { return moves <= bound; });
  }

  void reach(const SearchState& state, Arrival arrival) {
    const std::optional<int> travel = request_.is_goal ? 0 : estimator_.block_travel(state);
    if (!travel) return;
    arrival.state = table_.add(space_.packer().pack(state)).first;
    best_arrivals_.resize(2 * static_cast<size_t>(table_.size()), -1);
    int& best = best_arrivals_[slot_of(arrival)];
    if (best >= 0 && (request_.is_hasty || arrivals_[best].moves <= arrival.moves)) return;
    best = static_cast<int>(arrivals_.size());
    arrivals_.push_back(arrival);
    int bound = arrival.moves + (only_finishes_ ? estimator_.least_moves(state, *travel) : 0);
    if (request_.is_hasty) {
      space_.find_region(state);
      const ProgressEstimate left = estimator_.estimate(space_, state, *travel);
      bound += 32 * left.tasks + 2 * left.walk;
    }
    frontier_.emplace(bound, -best);
  }

  void time_cell(CellIndex spot, int moves) {
    for (size_t i = 0; i < timed_.size(); ++i) {
      if (request_.timed_cells[i] == spot) timed_[i] = std::min(timed_[i], moves);
    }
  }

  void expand(int index) {
    const Arrival from = arrivals_[index];
    budget_.count_expansion();
    space_.unpack(table_[from.state], before_);
    const CellSet& region = space_.find_region(before_);
    space_.measure_walks(before_);
    int64_t cells = 0;
    space_.for_each_spot(region, [&](CellIndex) { ++cells; });
    budget_.spend(cells);
    for (const CellIndex spot : request_.timed_cells) {
      if (space_.contains(region, spot)) time_cell(spot, from.moves + space_.steps_to(spot));
    }
    const int64_t cost = cost_of_a_move(space_);
    for (const MacroMove move : space_.macro_moves(before_)) {
      if (!budget_.spend(cost)) return;
      const int walk = space_.steps_to(move.from);
      after_ = before_;
      for (int step = 0; step < walk && level_.drains; ++step) level_.run_drains(after_);
      if (after_.status == PlayStatus::dead) continue;
      const StepEvents events = space_.apply(after_, move);
      if (after_.status == PlayStatus::dead || events.bumped) continue;
      const Arrival arrival{from.moves + walk + space_.turns_of(move), index, move,
                            request_.is_goal && (from.was_hurt || events.damage > 0)};
      for (const CellIndex spot : space_.context().trail) time_cell(spot, arrival.moves);
      const bool is_over = after_.status == PlayStatus::finished;
      if (arrival.moves < goal_.moves &&
          (request_.is_goal ? request_.is_goal(before_, after_, events, arrival.was_hurt)
                            : is_over))
        goal_ = arrival;
      if (!is_over) reach(after_, arrival);
    }
  }

  std::vector<MacroMove> steps_to_goal() {
    std::vector<MacroMove> steps;
    for (const Arrival* at = &goal_; at->parent >= 0; at = &arrivals_[at->parent]) {
      space_.unpack(table_[arrivals_[at->parent].state], before_);
      space_.find_region(before_);
      space_.measure_walks(before_);
      const std::vector<MacroMove> walk = space_.walk_to(at->move.from);
      steps.push_back(at->move);
      steps.insert(steps.end(), walk.rbegin(), walk.rend());
    }
    std::ranges::reverse(steps);
    return steps;
  }

  StateSpace& space_;
  const SearchLevel& level_;
  ProgressEstimator& estimator_;
  SearchBudget& budget_;
  const ShortestPlayRequest& request_;
  bool only_finishes_;
  StateTable table_;
  std::vector<Arrival> arrivals_;
  std::vector<int> best_arrivals_;
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>
      frontier_;
  std::vector<int> timed_;
  Arrival goal_{INT_MAX, -1, {}};
  SearchState before_;
  SearchState after_;
};

}  // namespace

ShortestPlay find_shortest_play(StateGraph& graph, const ShortestPlayRequest& request) {
  return ShortestPlaySearch(graph, request).run();
}

}  // namespace roomsmith::topdown
