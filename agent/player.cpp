#include "agent/player.h"

namespace roomsmith {

AgentRunner::AgentRunner(const PlayerSettings& settings, int lanes)
    : kind_(settings.kind),
      layout_(agent_layout_of(*settings.environment.game)),
      agent_(settings.agent),
      rows_(lanes, layout_.most_features),
      randoms_(lanes),
      advice_(lanes),
      actions_(lanes) {
  EnvironmentSettings environment = settings.environment;
  if (kind_ == PlayerKind::learned) {
    environment.observed_persona = agent_->observed_persona;
    backend_ = make_backend(settings.backend, agent_->network, lanes);
  }
  environment_ = make_environment(environment, lanes);
}

StepRecord AgentRunner::begin(int lane, PreparedRoom& prepared, int entrance,
                              const Persona& persona, Seed seed) {
  randoms_[lane] = Random(derive(seed, 2));
  return environment_->begin(lane, prepared, entrance, persona, seed);
}

void AgentRunner::step(std::span<const int> lanes, std::span<StepRecord> outcomes) {
  choose(lanes);
  environment_->step(lanes, actions_, outcomes);
}

void AgentRunner::choose(std::span<const int> lanes) {
  if (kind_ != PlayerKind::learned) {
    environment_->advise(kind_ == PlayerKind::utility   ? ScriptedPlayerKind::utility
                         : kind_ == PlayerKind::planner ? ScriptedPlayerKind::planner
                                                        : ScriptedPlayerKind::random,
                         lanes, advice_);
    for (size_t i = 0; i < lanes.size(); ++i)
      actions_[i] = follow_advice(advice_[i], randoms_[lanes[i]]);
    return;
  }
  rows_.clear();
  environment_->observe(lanes, rows_);
  const std::span<const float> results = backend_->forward(rows_);
  const size_t outputs = agent_->network.outputs();
  for (size_t i = 0; i < lanes.size(); ++i) {
    actions_[i] =
        sample_action(results.subspan(i * outputs), layout_.action_heads, randoms_[lanes[i]])
            .action;
  }
}

}  // namespace roomsmith
