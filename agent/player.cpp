#include "agent/player.h"

namespace roomsmith {

AgentRunner::AgentRunner(const PlayerSettings& settings, int lanes)
    : settings_(settings),
      policy_of_lane_(lanes),
      randoms_(lanes),
      advice_(lanes),
      actions_(lanes) {
  EnvironmentSettings environment = settings.environment;
  environment.needs_exact_hints = settings.kind == PlayerKind::utility;
  own_lanes_.reserve(lanes);
  if (settings.outside_policy) {
    observer_.emplace(agent_layout_of(environment));
  } else if (settings.kind == PlayerKind::learned) {
    environment.observed_persona = settings.agent->observed_persona;
    policy_for(settings.agent);
  }
  environment_ = make_environment(environment, lanes);
}

size_t AgentRunner::policy_for(std::shared_ptr<const Agent> agent) {
  const auto found = std::ranges::find(policies_, agent, &Policy::agent);
  if (found != policies_.end()) return found - policies_.begin();
  const Game& game = *settings_.environment.game;
  const auto lanes = static_cast<int>(randoms_.size());
  const AgentInputOutputLayout layout = agent_layout_named(game, agent->observation);
  auto backend = make_backend(settings_.backend, agent->network, lanes);
  policies_.push_back(
      {std::move(agent), layout, std::move(backend), {lanes, layout.most_features}});
  return policies_.size() - 1;
}

StepRecord AgentRunner::begin(int lane, PreparedRoom& prepared, int entrance,
                              const Persona& persona, Seed seed) {
  randoms_[lane] = Random(derive(seed, 2));
  if (settings_.agent_of_layout)
    policy_of_lane_[lane] = prepared.layout == 0 ? 0 : policy_for(settings_.agent_for(prepared));
  return environment_->begin(lane, prepared, entrance, persona, seed);
}

void AgentRunner::step(std::span<const int> lanes, std::span<StepRecord> outcomes) {
  choose(lanes);
  environment_->step(lanes, actions_, outcomes);
}

void AgentRunner::choose(std::span<const int> lanes) {
  if (settings_.outside_policy) return ask_outside_policy(lanes);
  const PlayerKind kind = settings_.kind;
  for (size_t policy = 0; policy < policies_.size(); ++policy) choose_by(policy, lanes);
  if (kind == PlayerKind::learned) return;
  environment_->advise(kind == PlayerKind::utility   ? ScriptedPlayerKind::utility
                       : kind == PlayerKind::planner ? ScriptedPlayerKind::planner
                                                     : ScriptedPlayerKind::random,
                       lanes, advice_);
  for (size_t i = 0; i < lanes.size(); ++i)
    actions_[i] = follow_advice(advice_[i], randoms_[lanes[i]]);
}

void AgentRunner::ask_outside_policy(std::span<const int> lanes) {
  DenseObserver& observer = observer_.value();
  dense_inputs_.resize(lanes.size() * observer.inputs());
  for (size_t i = 0; i < lanes.size(); ++i)
    observer.observe(*environment_, lanes[i], &dense_inputs_[i * observer.inputs()]);
  settings_.outside_policy(dense_inputs_, std::span(actions_).first(lanes.size()));
}

void AgentRunner::choose_by(size_t policy, std::span<const int> lanes) {
  auto& [agent, layout, backend, rows] = policies_[policy];
  own_lanes_.clear();
  for (const int lane : lanes) {
    if (policy_of_lane_[lane] == policy) own_lanes_.push_back(lane);
  }
  if (own_lanes_.empty()) return;
  rows.clear();
  environment_->observe(own_lanes_, rows);
  std::span<const float> results = backend->forward(rows);
  for (size_t i = 0; i < lanes.size(); ++i) {
    if (policy_of_lane_[lanes[i]] != policy) continue;
    actions_[i] = sample_action(results, layout.action_heads, randoms_[lanes[i]]).action;
    results = results.subspan(agent->network.outputs());
  }
}

}  // namespace roomsmith
