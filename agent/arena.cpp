#include "agent/arena.h"

#include <bit>
#include <cmath>
#include <numeric>

#include "agent/platformer/kit.h"
#include "agent/topdown/kit.h"
#include "core/cell_set.h"

namespace roomsmith {
namespace {

// Rewards, slips, step limits and batching, once for every game.
template <class Kit>
class ArenaOf final : public Arena {
  using G = typename Kit::Rules;
  using Scene = typename Kit::Scene;
  using Senses = typename Kit::Senses;
  static_assert(Game<G>);

 public:
  ArenaOf(ArenaSettings settings, int lanes) : settings_(std::move(settings)), lanes_(lanes) {}

  std::unique_ptr<Stage> stage(const Room& room) const override {
    return std::make_unique<Scene>(room);
  }

  Outcome begin(int index, Stage& stage, int entrance, const Persona& persona, Seed seed) override {
    constexpr int least_steps = 40;
    Lane& lane = lanes_[index];
    lane.scene = static_cast<Scene*>(&stage);
    lane.persona = &persona;
    lane.steps = 0;
    lane.step_limit = least_steps + settings_.steps_per_tile * stage.reachable_tiles;
    lane.slips = Random(derive(seed, 1));
    lane.is_exact = false;
    lane.last_action = {};
    lane.visited.reset(stage.reachable.size());
    const Persona& observer = settings_.sees_as ? *settings_.sees_as : persona;
    lane.persona_inputs = observer.weights();
    // Loud, since four inputs among many must change the whole of how it plays. The root spreads
    // the low weights, where behavior changes most.
    for (float& input : lane.persona_inputs) input = 3 * std::sqrt(input) - 1.5F;
    const Events events = G::begin(lane.scene->level, entrance, seed, lane.state);
    lane.senses.begin(*lane.scene, lane.state, observer);
    lane.planner.begin();
    lane.peril = lane.scene->level.peril(lane.state);
    return conclude(lane, events);
  }

  void take_actions_exactly(int lane) override { lanes_[lane].is_exact = true; }

  void observe(std::span<const int> lanes, Rows& rows) override {
    for (const int index : lanes) {
      Lane& lane = lanes_[index];
      RowWriter row = rows.begin_row();
      lane.senses.observe(lane.state, row);
      int input = Senses::inputs;
      for (const float value : lane.persona_inputs) row.set(input++, value);
      row.set(input, lane.time());
      rows.end_row(row);
    }
  }

  void advise(Advisor advisor, std::span<const int> lanes, std::span<Advice> advice) override {
    for (size_t i = 0; i < lanes.size(); ++i) {
      Lane& lane = lanes_[lanes[i]];
      advice[i] = advisor == Advisor::utility
                      ? weigh(lane, nullptr)
                      : lane.planner.advise(*lane.scene, lane.state, *lane.persona, lane.visited,
                                            lane.step_limit - lane.steps, settings_);
    }
  }

  void step(std::span<const int> lanes, std::span<const Action> actions,
            std::span<Outcome> outcomes) override {
    for (size_t i = 0; i < lanes.size(); ++i) {
      Lane& lane = lanes_[lanes[i]];
      const Action action = lane.is_exact ? actions[i] : with_errors(lane, actions[i]);
      const Stakes stakes = lane.senses.stakes();
      const Events events = G::step(lane.scene->level, lane.state, action);
      const bool idle = events.bumped || (events.waited && !lane.senses.sees_danger());
      ++lane.steps;
      lane.last_action = action;
      lane.planner.notice(action);
      const float coaching = lane.senses.notice(lane.state, events, action);
      Outcome& outcome = outcomes[i] = conclude(lane, events);
      outcome.stakes = stakes;
      outcome.action = action;
      outcome.idle = idle;
      outcome.coaching = coaching;
    }
  }

  std::string reasons(int lane) override {
    std::string text;
    weigh(lanes_[lane], &text);
    return text;
  }

  Snapshot snapshot(int lane) const override {
    return G::snapshot(lanes_[lane].scene->level, lanes_[lane].state);
  }

  static Interface interface() {
    constexpr int shared_inputs = Persona::weight_count + 1;
    return {G::name,
            Senses::layout,
            Senses::inputs + shared_inputs,
            Senses::most_features + shared_inputs,
            {G::action_heads.begin(), G::action_heads.end()},
            G::action_letters,
            Senses::symmetries};
  }

 private:
  struct Lane {
    Scene* scene = nullptr;
    const Persona* persona = nullptr;
    std::array<float, Persona::weight_count> persona_inputs{};
    int steps = 0;
    int step_limit = 0;
    float peril = 0;
    Action last_action{};
    Random slips;
    bool is_exact = false;
    CellSet visited;
    typename G::State state;
    typename Kit::Planner planner;
    Senses senses;

    float time() const { return static_cast<float>(steps) / static_cast<float>(step_limit); }
  };

  Advice weigh(Lane& lane, std::string* reasons) const {
    return Kit::weigh(lane.senses.perceive(lane.state), settings_.utility, *lane.persona,
                      lane.time(), reasons);
  }

  Action with_errors(Lane& lane, Action action) const {
    if (lane.persona->skill < 1) action = with_slips(lane, action);
    const bool is_dropped =
        settings_.dropped_inputs > 0 && lane.slips.unit() < settings_.dropped_inputs;
    return is_dropped ? Kit::no_input : action;
  }

  // A weak player is late, and repeats the last action, or presses the wrong key.
  static Action with_slips(Lane& lane, Action action) {
    if (lane.slips.unit() >= (1 - lane.persona->skill) / 2) return action;
    if (lane.slips.one_in(2)) return lane.last_action;
    for (size_t head = 0; head < G::action_heads.size(); ++head) {
      action[head] = static_cast<uint8_t>(lane.slips.below(G::action_heads[head]));
    }
    return action;
  }

  static Outcome conclude(Lane& lane, const Events& events) {
    const auto& level = lane.scene->level;
    Outcome outcome{G::cell(level, lane.state), events};
    outcome.nudge = G::nudge(level, lane.state);
    outcome.status = lane.state.status;
    outcome.timed_out = outcome.status == Status::playing && lane.steps >= lane.step_limit;
    outcome.new_tile = outcome.status == Status::playing && !events.on_hazard && !events.airborne &&
                       !lane.visited.has(outcome.cell);
    outcome.discovered = events.items > 0 && !lane.senses.saw_from_the_start(outcome.cell);
    if (outcome.ended()) outcome.items_seen = lane.senses.items_seen();
    if (!events.airborne) lane.visited.add(outcome.cell);
    const float peril = level.peril(lane.state);
    outcome.reward = reward(*lane.persona, events, peril - std::exchange(lane.peril, peril),
                            outcome.new_tile, outcome.timed_out);
    if (outcome.status == Status::dead) outcome.reward -= Kit::death_price;
    return outcome;
  }

  ArenaSettings settings_;
  std::vector<Lane> lanes_;
};

}  // namespace

int Interface::actions() const {
  return std::accumulate(action_heads.begin(), action_heads.end(), 0);
}

std::unique_ptr<Arena> make_arena(const ArenaSettings& settings, int lanes) {
  if (settings.game == platformer::Platformer::name)
    return std::make_unique<ArenaOf<platformer::Kit>>(settings, lanes);
  return std::make_unique<ArenaOf<topdown::Kit>>(settings, lanes);
}

Interface interface_of(std::string_view game) {
  return game == platformer::Platformer::name ? ArenaOf<platformer::Kit>::interface()
                                              : ArenaOf<topdown::Kit>::interface();
}

Action follow_advice(Advice advice, Random& random) {
  Action action{};
  for (size_t head = 0; head < advice.size() && advice[head] != 0; ++head) {
    for (int skipped = random.below(std::popcount(advice[head])); skipped > 0; --skipped) {
      advice[head] &= advice[head] - 1;
    }
    action[head] = static_cast<uint8_t>(std::countr_zero(advice[head]));
  }
  return action;
}

}  // namespace roomsmith
