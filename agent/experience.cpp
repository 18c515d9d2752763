#include "agent/experience.h"

#include <tbb/parallel_for.h>

namespace roomsmith {

Crew::Crew(const TrainSettings& settings, const Network& network, const RoomSource& rooms,
           int number, int depth)
    : gym(settings, rooms, lanes, derive(derive(settings.seed, "crew"), number)),
      backend_(make_backend(settings.backend, network, lanes)),
      observations_(depth, Rows(lanes, interface_of(settings.arena.game).most_features)),
      samples_(static_cast<size_t>(depth) * lanes) {}

std::span<const float> Crew::evaluate(int slot) {
  observations_[slot].clear();
  gym.observe(observations_[slot]);
  return backend_->forward(observations_[slot]);
}

void Crew::step(int slot) {
  const std::span<Sample> row = samples(slot);
  std::array<Action, lanes> actions{};
  std::array<Outcome, lanes> outcomes{};
  for (size_t lane = 0; lane < lanes; ++lane) actions[lane] = row[lane].choice.action;
  gym.step(actions, outcomes);
  for (size_t lane = 0; lane < lanes; ++lane) {
    row[lane].reward = outcomes[lane].reward;
    row[lane].ended = outcomes[lane].ended();
    row[lane].timed_out = outcomes[lane].timed_out;
  }
}

Experience::Experience(const TrainSettings& settings, const Network& network,
                       const RoomSource& rooms, int depth) {
  tbb::parallel_for(0, crews, [&](int i) {
    crews_[i] = std::make_unique<Crew>(settings, network, rooms, i, depth);
  });
}

void Experience::in_parallel(const std::function<void(Crew&)>& work) {
  tbb::parallel_for(0, crews, [&](int i) { work(*crews_[i]); });
}

Tally Experience::take_tally() {
  Tally tally;
  for (const auto& crew : crews_) tally.add(crew->gym.take_tally());
  return tally;
}

}  // namespace roomsmith
