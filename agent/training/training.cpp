#include "agent/training/training.h"

#include "agent/training/guide_training.h"
#include "agent/training/trainer.h"
#include "core/progress.h"

namespace roomsmith {

Agent untrained_agent(const TrainSettings& settings) {
  const AgentInputOutputLayout layout = agent_layout_of(settings.environment);
  std::vector<int> widths{layout.inputs};
  widths.insert(widths.end(), settings.hidden.begin(), settings.hidden.end());
  widths.push_back(layout.actions() + 1);
  return {std::string(settings.environment.game->name), std::string(layout.observation), "none", 0,
          Network::random(widths, derive(settings.seed, "network"))};
}

Agent widened(Agent agent, const EnvironmentSettings& settings) {
  // A new action starts as a less likely copy of the last old one of its head.
  constexpr float reluctance = 4;
  const AgentInputOutputLayout layout = agent_layout_of(settings);
  const Network& narrow = agent.network;
  if (layout.inputs <= narrow.widths.front()) return agent;
  const std::vector<int> old_heads =
      agent_layout_named(*settings.game, agent.observation).action_heads;
  Network wide{narrow.widths, {}};
  wide.widths.front() = layout.inputs;
  wide.widths.back() = layout.actions() + 1;
  for (int layer = 0; layer < wide.layers(); ++layer) {
    const int inputs = narrow.widths[layer];
    const int outputs = narrow.widths[layer + 1];
    for (int row = 0; row <= inputs; ++row) {
      const bool is_bias = row == inputs;
      if (is_bias) {
        wide.parameters.resize(wide.offset(layer) +
                               static_cast<size_t>(wide.widths[layer]) * wide.widths[layer + 1]);
      }
      const float* old =
          &narrow.parameters[narrow.offset(layer) + static_cast<size_t>(row) * outputs];
      const float* const end = old + outputs;
      for (size_t head = 0; layer + 1 == wide.layers() && head < old_heads.size(); ++head) {
        wide.parameters.insert(wide.parameters.end(), old, old + old_heads[head]);
        old += old_heads[head];
        wide.parameters.insert(wide.parameters.end(), layout.action_heads[head] - old_heads[head],
                               old[-1] - (is_bias ? reluctance : 0));
      }
      wide.parameters.insert(wide.parameters.end(), old, end);
    }
  }
  agent.network = std::move(wide);
  agent.observation = layout.observation;
  return agent;
}

void train(TrainState& state, const TrainSettings& settings, const RoomSource& rooms,
           const ProgressCallback& on_progress, const std::function<void()>& after_each_leg) {
  constexpr int progress_reports = 100;
  Agent& agent = state.agent;
  agent.algorithm = algorithm_names[static_cast<size_t>(settings.algorithm)];
  if (settings.algorithm == Algorithm::guide)
    return train_guide(state, settings, rooms, on_progress, after_each_leg);
  const int64_t rounds = settings.steps / steps_per_round;
  const auto make_trainer =
      std::array{ppo_trainer, dqn_trainer, clone_trainer}[static_cast<size_t>(settings.algorithm)];
  ProgressStage stage("training steps", (rounds - state.rounds_done) * steps_per_round);
  for (int64_t& round = state.rounds_done; round < rounds;) {
    TrainSettings leg = settings;
    leg.seed = derive(settings.seed, round);
    const std::unique_ptr<Trainer> trainer = make_trainer(leg, agent.network, rooms);
    if (round > 0) trainer->optimizer() = state.optimizer;
    const int64_t last =
        std::min(rounds, round + std::max<int64_t>(1, settings.leg_steps / steps_per_round));
    for (; round < last; ++round) {
      trainer->run_round(1 - static_cast<float>(round) / static_cast<float>(rounds));
      agent.steps += steps_per_round;
      stage.advance(steps_per_round);
      if ((round + 1) * progress_reports / rounds > round * progress_reports / rounds) {
        on_progress(trainer->experience().take_totals().progress((round + 1) * steps_per_round));
      }
    }
    trainer->finish();
    agent.observed_persona.reset();
    state.optimizer = trainer->optimizer();
    after_each_leg();
  }
}

}  // namespace roomsmith
