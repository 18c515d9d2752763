#include "sim/platformer/routes/search.h"

#include <algorithm>
#include <deque>
#include <queue>
#include <utility>

namespace roomsmith::platformer {
namespace {

constexpr int waypoint_spacing = 10 * cost_a_tile;
constexpr int heuristic_weight = 2;
// A needless jump is as fast as walking, so jumps are charged this many extra steps.
constexpr int steps_a_jump = 4;
constexpr int steps_an_air_jump = 24;
// An action is held until the quantized state changes, for at most this many steps. Waiting takes
// several steps to change it.
constexpr int longest_hold = 6;

// A set of hashes, by open addressing.
class VisitedStates {
 public:
  // Returns false if the key was already in the set.
  bool add(uint64_t key) {
    if (2 * ++count_ > slots_.size()) {
      const std::vector<uint64_t> old =
          std::exchange(slots_, std::vector<uint64_t>(4 * slots_.size()));
      for (const uint64_t known : old) {
        if (known != 0) slot_for(known) = known;
      }
    }
    const bool is_new = std::exchange(slot_for(key | 1), key | 1) == 0;
    count_ -= is_new ? 0 : 1;
    return is_new;
  }

 private:
  uint64_t& slot_for(uint64_t key) {
    size_t at = key >> 1;
    while (slots_[at &= slots_.size() - 1] != 0 && slots_[at] != key) ++at;
    return slots_[at];
  }

  std::vector<uint64_t> slots_ = std::vector<uint64_t>(1024);
  size_t count_ = 0;
};

class WeightedAStar {
 public:
  WeightedAStar(const SearchHeuristic& heuristic, const InputSearchSettings& settings)
      : heuristic_(heuristic), level_(heuristic.graph().level()), settings_(settings) {}

  std::optional<InputSearchResult> run(std::span<const State> origins,
                                       const StatePredicate& is_done, SearchBudget& budget) {
    for (const State& origin : origins)
      farthest_ = std::max(farthest_, estimate(origin) % out_of_reach);
    for (const State& origin : origins) add({origin, key_of(origin), -1, 0, 0, {}, 0}, false);
    for (int64_t states = 0;
         !open_.empty() && states < settings_.most_states && budget.spend(state_cost); ++states) {
      const int parent = std::get<2>(open_.top());
      open_.pop();
      // In a plain fall the jump key changes nothing, so each direction is tried only once.
      std::array<bool, 3> was_plain_fall{};
      for (const Action action : all_actions) {
        if (was_plain_fall[action[0]]) continue;
        is_plain_fall_ = settings_.skips_repeats && !jump_key_matters(nodes_[parent].state);
        if (try_action(parent, action, is_done)) return leg_to(static_cast<int>(nodes_.size()) - 1);
        was_plain_fall[action[0]] = is_plain_fall_;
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

  int phase_of(const State& state) const {
    constexpr int near = 6 * tile;
    int cycle = 1;
    for (const std::vector<MovingEntity>* movers : {&level_.platforms, &level_.monsters}) {
      for (const MovingEntity& mover : *movers) {
        const bool is_near = state.at.x > mover.origin.x - near &&
                             state.at.x < mover.right_end() + near &&
                             state.at.y > mover.origin.y - near &&
                             state.at.y < mover.origin.y + mover.heading.y * mover.travel + near;
        if (is_near && (mover.slot == no_slot || !state.used.has(mover.slot)))
          cycle = std::max(cycle, mover.cycle);
      }
    }
    // The phase is kept more finely on the ground, because only there can the player choose to
    // wait.
    return (state.clock & (cycle - 1)) >> (state.is_grounded() ? 2 : 4);
  }

  uint64_t key_of(const State& state) const {
    const Physics& physics = level_.physics;
    const int shift = std::array{9, 8, 6}[settings_.fineness];
    uint64_t key = state.at.x >> shift;
    const auto add = [&](int64_t part) { key = key * 0x100000001b3 + part; };
    add(state.at.y >> shift);
    add(settings_.fineness > 0 ? state.speed.x * 3 / physics.run_speed
                               : state.speed.x * 3 / (2 * physics.run_speed));
    add((state.speed.y + (1 << 20)) / (physics.gravity * (settings_.fineness > 0 ? 1 : 2)));
    const bool hold_matters = state.is_grounded() || state.can_air_jump;
    add(int{state.is_grounded()} | int{state.can_air_jump} << 1 |
        int{state.holds_jump && hold_matters} << 2 | int{state.on_teleporter} << 3);
    add(phase_of(state));
    add(state.required_left);
    for (int i = 0; i < level_.resources; ++i) add(level_.is_charged[i] ? state.amounts[i] : 0);
    for (const Cell gate : level_.gates) add(is_live(level_, state, gate) ? 1 : 0);
    return scramble(key);
  }

  bool is_precarious(const State& state) const {
    const int middle = state.at.x + level_.physics.width / 2;
    if (state.support == on_ground &&
        (level_.traits_at(cell_at(middle), cell_at(state.at.y)) & supports) == 0)
      return true;
    return std::ranges::any_of(level_.monsters, [&](const MovingEntity& monster) {
      const Cell offset =
          monster.at(state.clock) + Cell{monster_size / 2, 0} - Cell{middle, state.at.y};
      return std::abs(offset.x) < 2 * tile && std::abs(offset.y) < 3 * tile / 2 &&
             !state.used.has(monster.slot);
    });
  }

  bool is_in_graph(const State& state) const {
    const Cell cell = PlatformerRules::cell(level_, state);
    return heuristic_.graph().is_open(cell) && state.at.y <= level_.size.height * tile;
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
      node.steps += 1 + (!events.jumped ? 0 : was_borne ? steps_a_jump : steps_an_air_jump);
      if (settings_.is_forbidden != nullptr && (*settings_.is_forbidden)(node.state, events))
        return false;
      if (is_done(node.state, events)) {
        nodes_.push_back(std::move(node));
        return true;
      }
      if (node.state.status != PlayStatus::playing || (settings_.avoids_harm && events.damage > 0))
        return false;
      node.key = key_of(node.state);
      node.steps += settings_.keeps_a_margin && is_precarious(node.state) ? steps_a_jump : 0;
    }
    const bool has_landed = node.state.support == on_ground && !from.state.is_grounded();
    if ((!settings_.keeps_to_graph || is_in_graph(node.state)) && seen_.add(node.key))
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
  std::deque<Node> nodes_;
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
  return WeightedAStar(heuristic, settings).run(origins, is_done, budget);
}

}  // namespace roomsmith::platformer
