#include "agent/training/training_environment.h"

#include <algorithm>

namespace roomsmith {
namespace {

// Each room is reused for this many episodes, so that generating rooms is a small part of the work.
constexpr int episodes_per_room = 32;

// Designers mostly write weights of 0 and 1, so those two values are drawn more often than others.
float draw_weight(Random& random, float share_of_zeros) {
  return std::clamp((random.unit() - share_of_zeros) / (0.85F - share_of_zeros), 0.0F, 1.0F);
}

Persona draw_persona(Random& random) {
  Persona persona;
  persona.pickup = draw_weight(random, 0.25F);
  // Squared to favor low values, because any persona above 0.2 explores nearly everything.
  persona.exploration = draw_weight(random, 0.35F);
  persona.exploration *= persona.exploration;
  persona.fight = draw_weight(random, 0.4F);
  persona.caution = draw_weight(random, 0.1F);
  persona.caution *= random.one_in(2) ? persona.caution : 1;
  // A persona that wants nothing leaves quickly and gives few steps to learn from, so it is drawn
  // often.
  if (random.one_in(3)) persona.pickup = persona.exploration = persona.fight = 0;
  return persona;
}

}  // namespace

void EpisodeTotals::add(const EpisodeTotals& other) {
  episodes += other.episodes;
  finished += other.finished;
  steps += other.steps;
  total_return += other.total_return;
}

LearningCurvePoint EpisodeTotals::progress(int64_t steps_so_far) const {
  const auto count = static_cast<double>(std::max<int64_t>(1, episodes));
  return {steps_so_far, episodes, total_return / count, static_cast<double>(finished) / count,
          static_cast<double>(steps) / count};
}

TrainingEnvironment::TrainingEnvironment(const TrainSettings& settings, const RoomSource& rooms,
                                         int lanes, Seed seed)
    : rooms_(rooms),
      random_(seed),
      environment_(make_environment(settings.environment, lanes)),
      lanes_(lanes) {
  for (int index = 0; index < lanes; ++index) {
    indices_.push_back(index);
    begin_episode(index);
  }
}

void TrainingEnvironment::step(std::span<const Action> actions, std::span<StepRecord> outcomes) {
  environment_->step(indices_, actions, outcomes);
  for (const int index : indices_) {
    Lane& lane = lanes_[index];
    ++lane.steps;
    lane.total_return += outcomes[index].reward;
    outcomes[index].reward += outcomes[index].shaping_reward;
    if (!outcomes[index].ended()) continue;
    const int finished = outcomes[index].status == PlayStatus::finished ? 1 : 0;
    totals_.add({1, finished, lane.steps, lane.total_return});
    begin_episode(index);
  }
}

void TrainingEnvironment::begin_episode(int index) {
  Lane& lane = lanes_[index];
  if (lane.episodes_left-- == 0) {
    lane.prepared = environment_->prepared(rooms_(random_.next()));
    lane.episodes_left = episodes_per_room - 1;
  }
  lane.persona = draw_persona(random_);
  lane.steps = 0;
  lane.total_return = 0;
  const int entrance = lane.prepared->any_usual_entrance(random_);
  environment_->begin(index, *lane.prepared, entrance, lane.persona, random_.next());
}

}  // namespace roomsmith
