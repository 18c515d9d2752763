#include "agent/training/training.h"

#include "agent/training/trainer.h"

namespace roomsmith {

Agent untrained_agent(const TrainSettings& settings) {
  const AgentInputOutputLayout layout = agent_layout_of(settings.environment);
  std::vector<int> widths{layout.inputs};
  widths.insert(widths.end(), settings.hidden.begin(), settings.hidden.end());
  widths.push_back(layout.actions() + 1);
  return {std::string(settings.environment.game->name), std::string(layout.observation), "none", 0,
          Network::random(widths, derive(settings.seed, "network"))};
}

void train(TrainState& state, const TrainSettings& settings, const RoomSource& rooms,
           const ProgressCallback& on_progress, const std::function<void()>& after_each_leg) {
  constexpr int progress_reports = 100;
  Agent& agent = state.agent;
  agent.algorithm = algorithm_names[static_cast<size_t>(settings.algorithm)];
  const int64_t rounds = settings.steps / steps_per_round;
  const auto make_trainer =
      std::array{ppo_trainer, dqn_trainer, clone_trainer}[static_cast<size_t>(settings.algorithm)];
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
