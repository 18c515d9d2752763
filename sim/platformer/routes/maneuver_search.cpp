#include "sim/platformer/routes/maneuver_search.h"

#include <deque>
#include <queue>

#include "sim/platformer/routes/maneuvers.h"
#include "sim/platformer/routes/search_states.h"

namespace roomsmith::platformer {
namespace {

// Trying all maneuvers from one place takes about as long as expanding this many states.
constexpr int states_a_place = 12;

class ManeuverSearch {
 public:
  ManeuverSearch(const SearchHeuristic& heuristic, const StatePredicate& is_done,
                 const InputSearchSettings& settings)
      : heuristic_(heuristic),
        level_(heuristic.graph().level()),
        is_done_(is_done),
        settings_(settings) {}

  std::optional<InputSearchResult> run(std::span<const State> origins, SearchBudget& budget) {
    int nearest = out_of_reach;
    for (const State& origin : origins) {
      add({origin, -1, 0, {}});
      nearest = std::min(nearest, heuristic_.estimate(origin));
    }
    // A search that takes far longer than the way should is left to the finer one.
    const int64_t places = std::min<int64_t>(settings_.most_states / states_a_place, 150 + nearest);
    for (int64_t tried = 0; tried < places && !open_.empty() && !has_arrived_ &&
                            budget.spend(states_a_place * state_cost);
         ++tried) {
      parent_ = open_.top().second;
      open_.pop();
      expand(nodes_[parent_].state);
    }
    if (!has_arrived_) return std::nullopt;
    InputSearchResult leg{0, {}, nodes_.back().state};
    int index = static_cast<int>(nodes_.size()) - 1;
    for (; nodes_[index].parent >= 0; index = nodes_[index].parent)
      leg.inputs.insert(leg.inputs.end(), nodes_[index].inputs.rbegin(),
                        nodes_[index].inputs.rend());
    std::ranges::reverse(leg.inputs);
    leg.origin = index;
    return leg;
  }

 private:
  struct Node {
    State state;
    int parent;
    int steps;
    Inputs inputs;  // from the parent
  };

  void expand(const State& from) {
    for (const int way : {1, -1, 0}) {
      if (from.is_grounded() || holds_a_wall(level_, from)) stride(from, steering(way));
    }
    for (const Action action : further_actions(level_, from)) {
      if (action[1] == no_button) stride(from, action);
    }
    const ManeuverFilter is_possible(level_, from);
    for (const Maneuver& maneuver : all_maneuvers()) {
      if (is_possible(maneuver)) fly(from, maneuver);
    }
  }

  void stride(State state, Action action) {
    begin();
    const uint64_t key = key_of(level_, state, 0);
    while (!has_arrived_ && std::ssize(inputs_) < longest_hold && key_of(level_, state, 0) == key) {
      if (!goes_on(state, action, PlatformerRules::step(level_, state, action))) return;
    }
    offer(state);
  }

  void fly(State state, const Maneuver& maneuver) {
    begin();
    bool has_grabbed = false;
    Flight flight(level_, state, maneuver);
    while (!has_arrived_ && flight.step()) {
      if (!goes_on(state, flight.action(), flight.events())) return;
      const bool is_at_a_ladder = !state.is_grounded() && can_grab_ladder(level_, state, -1);
      if ((is_at_a_ladder && !std::exchange(has_grabbed, true)) ||
          (!state.is_grounded() && holds_a_wall(level_, state)))
        offer(state);
    }
    offer(state);
  }

  void begin() {
    inputs_.clear();
    steps_ = nodes_[parent_].steps;
  }

  // Accounts for a step. Returns false if the way ends with it, for better or worse.
  bool goes_on(const State& state, Action action, const StepEvents& events) {
    inputs_.push_back(action);
    steps_ += 1 + (events.jumped ? steps_a_jump : 0) + (events.dashed ? steps_a_dash : 0);
    if (settings_.is_forbidden != nullptr && (*settings_.is_forbidden)(state, events)) return false;
    if (is_done_(state, events)) {
      nodes_.push_back({state, parent_, steps_, inputs_});
      has_arrived_ = true;
    }
    return !has_arrived_ && state.status == PlayStatus::playing &&
           !(settings_.avoids_harm && events.damage > 0) &&
           (!settings_.keeps_to_graph || is_in_graph(heuristic_.graph(), state));
  }

  void offer(const State& state) {
    if (has_arrived_ || !seen_.add(key_of(level_, state, 0))) return;
    add({state, parent_, steps_ + (is_precarious(level_, state) ? steps_a_jump : 0), inputs_});
  }

  void add(Node node) {
    const int cost = node.steps * level_.physics.run_speed * cost_a_tile / tile;
    open_.emplace(cost + heuristic_weight * heuristic_.estimate(node.state),
                  static_cast<int>(nodes_.size()));
    nodes_.push_back(std::move(node));
  }

  using QueueEntry = std::pair<int, int>;

  const SearchHeuristic& heuristic_;
  const Level& level_;
  const StatePredicate& is_done_;
  const InputSearchSettings& settings_;
  std::deque<Node> nodes_;
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> open_;
  VisitedStates seen_;
  bool has_arrived_ = false;
  // The way that is being tried.
  int parent_ = 0;
  int steps_ = 0;
  Inputs inputs_;
};

}  // namespace

std::optional<InputSearchResult> search_by_maneuvers(const SearchHeuristic& heuristic,
                                                     std::span<const State> origins,
                                                     const StatePredicate& is_done,
                                                     const InputSearchSettings& settings,
                                                     SearchBudget& budget) {
  return ManeuverSearch(heuristic, is_done, settings).run(origins, budget);
}

}  // namespace roomsmith::platformer
