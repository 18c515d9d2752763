#pragma once

#include <cmath>
#include <utility>

#include "agent/environment.h"
#include "agent/strength.h"
#include "core/grid/cell_set.h"

namespace roomsmith {

// Rewards, slips, step limits and batching, written once for every game. Each game gives its rules,
// observation and scripted players as `EnvironmentTraits`.
template <class EnvironmentTraits>
class BatchEnvironmentOf final : public BatchEnvironment {
  using G = typename EnvironmentTraits::Rules;
  using PreparedLevel = typename EnvironmentTraits::PreparedLevel;
  using ObservationEncoder = typename EnvironmentTraits::ObservationEncoder;
  static_assert(GameRules<G>);

 public:
  BatchEnvironmentOf(EnvironmentSettings settings, int lanes)
      : settings_(std::move(settings)), lanes_(lanes) {}

  std::unique_ptr<PreparedRoom> prepared(const Room& room) const override {
    return std::make_unique<PreparedLevel>(room);
  }

  bool has_entrance(const Room& room) const override {
    return G::entrances(typename G::Level(room)) > 0;
  }

  StepRecord begin(int index, PreparedRoom& prepared, int entrance, const Persona& persona,
                   Seed seed) override {
    Lane& lane = lanes_[index];
    lane.prepared = static_cast<PreparedLevel*>(&prepared);
    lane.persona = &persona;
    lane.layout = settings_.layout.value_or(prepared.layout);
    lane.allowed = EnvironmentTraits::allowed_actions(lane.prepared->level, lane.layout);
    lane.steps = 0;
    lane.earned = 0;
    lane.step_limit = settings_.step_limit(prepared);
    lane.slips = Random(derive(seed, 1));
    lane.is_exact = false;
    lane.last_action = {};
    lane.visited.reset(prepared.reachable.size());
    const Persona& observer = settings_.observed_persona ? *settings_.observed_persona : persona;
    lane.persona_inputs = observer.weights();
    // Scaled up, so that the four persona inputs are not drowned out by the others. The square root
    // spreads out the low weights, where behavior changes most.
    for (float& input : lane.persona_inputs) input = 3 * std::sqrt(input) - 1.5F;
    const StepEvents events = G::begin(lane.prepared->level, entrance, seed, lane.state);
    if constexpr (EnvironmentTraits::thinks) {
      lane.encoder.begin(*lane.prepared, lane.state, observer);
      lane.encoder.begin_thinking(*lane.prepared, lane.state, settings_, persona, lane.layout);
    } else {
      lane.encoder.begin(*lane.prepared, lane.state, observer, lane.layout,
                         settings_.needs_exact_hints);
    }
    lane.planner.begin();
    lane.reflexes.begin();
    lane.death_risk = lane.prepared->level.death_risk(lane.state);
    return conclude(lane, events);
  }

  void take_actions_exactly(int lane) override { lanes_[lane].is_exact = true; }

  void observe(std::span<const int> lanes, ObservationBatch& rows) override {
    for (const int index : lanes) {
      Lane& lane = lanes_[index];
      ObservationWriter row = rows.begin_row();
      lane.encoder.observe(lane.state, row);
      int input = ObservationEncoder::inputs;
      for (const float value : lane.persona_inputs) row.set(input++, value);
      row.set(input, lane.time());
      if (lane.layout > 0) lane.encoder.observe_mechanics(lane.state, input + 1, row);
      rows.end_row(row);
    }
  }

  void advise(ScriptedPlayerKind advisor, std::span<const int> lanes,
              std::span<AdvisedActions> advice) override {
    for (size_t i = 0; i < lanes.size(); ++i) {
      Lane& lane = lanes_[lanes[i]];
      if (advisor == ScriptedPlayerKind::planner) {
        advice[i] = lane.planner.advise(*lane.prepared, lane.state, *lane.persona, lane.visited,
                                        lane.step_limit - lane.steps, settings_);
      } else {
        advice[i] = advisor == ScriptedPlayerKind::utility ? weigh(lane, nullptr) : lane.allowed;
      }
    }
  }

  void step(std::span<const int> lanes, std::span<const Action> actions,
            std::span<StepRecord> outcomes) override {
    for (size_t i = 0; i < lanes.size(); ++i) {
      Lane& lane = lanes_[lanes[i]];
      const Action action =
          lane.is_exact ? actions[i]
                        : with_errors(lane, lane.encoder.reconsider(lane.state, actions[i]));
      const StepRisk risk = lane.encoder.risk();
      const StepEvents events = G::step(lane.prepared->level, lane.state, action);
      const bool idle = events.bumped || (events.waited && !lane.encoder.sees_danger());
      ++lane.steps;
      lane.last_action = action;
      lane.planner.notice(action);
      const float shaping_reward = lane.encoder.notice(lane.state, events, action);
      StepRecord& outcome = outcomes[i] = conclude(lane, events);
      outcome.risk = risk;
      outcome.action = action;
      outcome.idle = idle;
      outcome.shaping_reward = shaping_reward;
    }
  }

  std::string reasons(int lane) override {
    std::string text;
    weigh(lanes_[lane], &text);
    return text;
  }

  GameSnapshot snapshot(int lane) const override {
    return G::snapshot(lanes_[lane].prepared->level, lanes_[lane].state);
  }

  std::vector<EpisodeSnapshots> snapshots(const Room& room, std::span<const EpisodeInputs> episodes,
                                          size_t most_turns) const override {
    const typename G::Level level(room);
    typename G::State state;
    std::vector<EpisodeSnapshots> replays;
    for (const auto& [entrance, seed, actions] : episodes) {
      EpisodeSnapshots& replay = replays.emplace_back();
      G::begin(level, entrance, seed, state);
      replay.turns.push_back(G::snapshot(level, state));
      for (const Action action : std::span(actions).first(std::min(actions.size(), most_turns))) {
        G::step(level, state, action);
        replay.turns.push_back(G::snapshot(level, state));
      }
      replay.ending = state.status;
      replay.is_cut = actions.size() > most_turns;
    }
    return replays;
  }

  static std::unique_ptr<BatchEnvironment> make(const EnvironmentSettings& settings, int lanes) {
    return std::make_unique<BatchEnvironmentOf>(settings, lanes);
  }

  static AgentInputOutputLayout first_layout() {
    constexpr int shared_inputs = Persona::weight_count + 1;
    return {ObservationEncoder::layout,
            ObservationEncoder::inputs + shared_inputs,
            ObservationEncoder::most_features + shared_inputs,
            {EnvironmentTraits::first_heads.begin(), EnvironmentTraits::first_heads.end()},
            ObservationEncoder::symmetries};
  }

 private:
  struct Lane {
    PreparedLevel* prepared = nullptr;
    const Persona* persona = nullptr;
    std::array<float, Persona::weight_count> persona_inputs{};
    size_t layout = 0;
    AdvisedActions allowed{};
    int steps = 0;
    int step_limit = 0;
    float death_risk = 0;
    float earned = 0;  // the rewards that a restart would let the player earn again
    Action last_action{};
    Random slips;
    bool is_exact = false;
    CellSet visited;
    typename G::State state;
    typename EnvironmentTraits::Planner planner;
    typename EnvironmentTraits::Reflexes reflexes;
    ObservationEncoder encoder;

    float time() const { return static_cast<float>(steps) / static_cast<float>(step_limit); }
  };

  AdvisedActions weigh(Lane& lane, std::string* reasons) const {
    return EnvironmentTraits::weigh(lane.encoder.perceive(lane.state), settings_.utility,
                                    *lane.persona, lane.time(), reasons);
  }

  Action with_errors(Lane& lane, Action action) const {
    if (const int strength = lane.persona->strength; strength > 0)
      action = lane.reflexes.limit(lane.prepared->level, lane.state, action, limits_at(strength),
                                   lane.slips);
    if (lane.persona->skill < 1) action = with_slips(lane, action);
    const bool is_dropped =
        settings_.dropped_inputs > 0 && lane.slips.unit() < settings_.dropped_inputs;
    return is_dropped ? EnvironmentTraits::no_input : action;
  }

  // An unskilled player sometimes slips: they either react late and repeat the last action, or
  // press a random key.
  static Action with_slips(Lane& lane, Action action) {
    if (lane.slips.unit() >= (1 - lane.persona->skill) / 2) return action;
    return lane.slips.one_in(2) ? lane.last_action : follow_advice(lane.allowed, lane.slips);
  }

  static StepRecord conclude(Lane& lane, const StepEvents& events) {
    const auto& level = lane.prepared->level;
    StepRecord outcome{G::cell(level, lane.state), events};
    outcome.subtile_offset = G::subtile_offset(level, lane.state);
    outcome.status = lane.state.status;
    outcome.timed_out = outcome.status == PlayStatus::playing && lane.steps >= lane.step_limit;
    outcome.new_tile = outcome.status == PlayStatus::playing && !events.on_hazard &&
                       !events.airborne && !lane.visited.has(outcome.cell);
    outcome.discovered = events.items > 0 && !lane.encoder.saw_from_the_start(outcome.cell);
    if (outcome.ended()) outcome.items_seen = lane.encoder.items_seen();
    if (!events.airborne) lane.visited.add(outcome.cell);
    const float death_risk = level.death_risk(lane.state);
    outcome.reward =
        reward(*lane.persona, events, death_risk - std::exchange(lane.death_risk, death_risk),
               outcome.new_tile, outcome.timed_out);
    if (events.items + events.points + events.kills > 0 || events.met_requirement)
      lane.earned += std::max(0.0F, outcome.reward);
    if (events.restarted) outcome.reward -= restart_price + std::exchange(lane.earned, 0);
    if (outcome.status == PlayStatus::dead) outcome.reward -= EnvironmentTraits::death_price;
    return outcome;
  }

  EnvironmentSettings settings_;
  std::vector<Lane> lanes_;
};

}  // namespace roomsmith
