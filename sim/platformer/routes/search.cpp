#include "sim/platformer/routes/search.h"

#include <algorithm>
#include <queue>
#include <utility>

#include "sim/platformer/routes/maneuver_search.h"
#include "sim/platformer/routes/search_states.h"

namespace roomsmith::platformer {
namespace {

constexpr int waypoint_spacing = 10 * cost_a_tile;
class WeightedAStar {
 public:
  WeightedAStar(const SearchHeuristic& heuristic, const InputSearchSettings& settings)
      : heuristic_(heuristic), level_(heuristic.graph().level()), settings_(settings) {}

  std::optional<InputSearchResult> run(std::span<const State> origins,
                                       const StatePredicate& is_done, SearchBudget& budget) {
    for (const State& origin : origins)
      farthest_ = std::max(farthest_, estimate(origin) % out_of_reach);
    for (const State& origin : origins)
      add({origin, key_of(level_, origin, settings_.fineness), -1, 0, 0, {}, 0}, false);
    for (int64_t states = 0;
         !open_.empty() && states < settings_.most_states && budget.spend(state_cost); ++states) {
      const int parent = std::get<2>(open_.top());
      open_.pop();
      // In a plain fall the jump key changes nothing, so each direction is tried only once.
      std::array<bool, 3> was_plain_fall{};
      for (const Action action : basic_actions) {
        if (was_plain_fall[action[0]]) continue;
        is_plain_fall_ = settings_.skips_repeats && !jump_key_matters(level_, nodes_[parent].state);
        if (try_action(parent, action, is_done)) return leg_to(static_cast<int>(nodes_.size()) - 1);
        was_plain_fall[action[0]] = is_plain_fall_;
      }
      for (const Action action : further_actions(level_, nodes_[parent].state)) {
        if (try_action(parent, action, is_done)) return leg_to(static_cast<int>(nodes_.size()) - 1);
      }
    }
    return std::nullopt;
  }

 private:
  struct Node {
    State state;
    uint64_t key;
    int parent;
    int steps;
    int waypoint;
    Action action;
    uint8_t held;
  };

  int estimate(const State& state) const {
    return settings_.guidance == HeuristicKind::straight_line ? heuristic_.straight_line(state)
                                                              : heuristic_.estimate(state);
  }

  // Returns true if the action completes the search. The last node is then the end state.
  bool try_action(int parent, Action action, const StatePredicate& is_done) {
    const Node& from = nodes_[parent];
    Node node{from.state, from.key, parent, from.steps, from.waypoint, action, 0};
    while (node.key == from.key && node.held < longest_hold) {
      const bool was_borne = node.state.is_grounded();
      const StepEvents events = PlatformerRules::step(level_, node.state, action);
      ++node.held;
      is_plain_fall_ &= !was_borne && !node.state.is_grounded() && !node.state.can_air_jump &&
                        events.items + events.kills == 0 && !events.paid && !events.met_requirement;
      node.steps += 1 +
                    (!events.jumped ? 0
                     : was_borne    ? steps_a_jump
                                    : steps_an_air_jump) +
                    (events.dashed ? steps_a_dash : 0);
      if (settings_.is_forbidden != nullptr && (*settings_.is_forbidden)(node.state, events))
        return false;
      if (is_done(node.state, events)) {
        nodes_.push_back(std::move(node));
        return true;
      }
      if (node.state.status != PlayStatus::playing || (settings_.avoids_harm && events.damage > 0))
        return false;
      node.key = key_of(level_, node.state, settings_.fineness);
      node.steps +=
          settings_.keeps_a_margin && is_precarious(level_, node.state) ? steps_a_jump : 0;
    }
    const bool has_landed = node.state.support == on_ground && !from.state.is_grounded();
    if ((!settings_.keeps_to_graph || is_in_graph(heuristic_.graph(), node.state)) &&
        seen_.add(node.key))
      add(std::move(node), has_landed);
    return false;
  }

  void add(Node node, bool has_landed) {
    const int left = estimate(node.state);
    if (has_landed && settings_.guidance == HeuristicKind::waypoints)
      node.waypoint = std::max(0, (farthest_ - left) / waypoint_spacing);
    // States from which the heuristic knows no route rarely have one, so they are expanded last.
    const int rank = left >= out_of_reach ? 1 : -node.waypoint;

    const int cost = node.steps * level_.physics.run_speed * cost_a_tile / tile;
    open_.emplace(rank, cost + heuristic_weight * left, static_cast<int>(nodes_.size()));
    nodes_.push_back(std::move(node));
  }

  InputSearchResult leg_to(int index) const {
    InputSearchResult leg{0, {}, nodes_[index].state};
    for (; nodes_[index].parent >= 0; index = nodes_[index].parent)
      leg.inputs.insert(leg.inputs.end(), nodes_[index].held, nodes_[index].action);
    std::ranges::reverse(leg.inputs);
    leg.origin = index;
    return leg;
  }

  using QueueEntry = std::tuple<int, int, int>;

  const SearchHeuristic& heuristic_;
  const Level& level_;
  const InputSearchSettings& settings_;
  std::vector<Node> nodes_;
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> open_;
  VisitedStates seen_;
  int farthest_ = 0;
  bool is_plain_fall_ = false;  // whether the action that is being tried is one, so far
};

}  // namespace

std::optional<InputSearchResult> search(const SearchHeuristic& heuristic,
                                        std::span<const State> origins,
                                        const StatePredicate& is_done,
                                        const InputSearchSettings& settings, SearchBudget& budget) {
  // With more moves there are too many states in the air, so whole maneuvers are tried first.
  if (heuristic.graph().level().has_moves && settings.fineness == 0) {
    if (auto found = search_by_maneuvers(heuristic, origins, is_done, settings, budget))
      return found;
  }
  return WeightedAStar(heuristic, settings).run(origins, is_done, budget);
}

}  // namespace roomsmith::platformer
