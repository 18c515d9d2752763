#include "agent/training.h"

#include "agent/trainer.h"

namespace roomsmith {

Agent untrained_agent(const TrainSettings& settings) {
  const Interface interface = interface_of(settings.arena.game);
  std::vector<int> widths{interface.inputs};
  widths.insert(widths.end(), settings.hidden.begin(), settings.hidden.end());
  widths.push_back(interface.actions() + 1);
  return {settings.arena.game, std::string(interface.observation), "none", 0,
          Network::random(widths, derive(settings.seed, "network"))};
}

Agent train(Agent agent, const TrainSettings& settings, const RoomSource& rooms,
            const ProgressCallback& on_progress) {
  constexpr int progress_reports = 100;
  agent.algorithm = algorithm_names[static_cast<size_t>(settings.algorithm)];
  const int64_t rounds = settings.steps / steps_per_round;
  if (rounds == 0) return agent;

  const auto make_trainer =
      std::array{ppo_trainer, dqn_trainer, clone_trainer}[static_cast<size_t>(settings.algorithm)];
  const std::unique_ptr<Trainer> trainer = make_trainer(settings, agent.network, rooms);
  for (int64_t round = 0; round < rounds; ++round) {
    trainer->run_round(1 - static_cast<float>(round) / static_cast<float>(rounds));
    if ((round + 1) * progress_reports / rounds > round * progress_reports / rounds) {
      on_progress(trainer->experience().take_tally().progress((round + 1) * steps_per_round));
    }
  }
  trainer->finish();
  agent.steps += rounds * steps_per_round;
  agent.sees_as.reset();
  return agent;
}

}  // namespace roomsmith
