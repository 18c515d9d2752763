#include "agent/training/persona_fit.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace roomsmith {
namespace {

constexpr std::array<float, 5> levels{0, 0.1F, 0.3F, 0.6F, 1};
// The highest skill is below 1, because the recorded player will not match the agent exactly.
constexpr std::array<double, 5> skills{0.98, 0.9, 0.75, 0.5, 0.2};
// Decisions in a row are not independent: about this many count as one.
constexpr double decisions_per_fact = 4;

struct PersonaCandidate {
  Persona persona;
  std::array<double, skills.size()> log_likelihoods{};
  double agreement = 0;
  int decisions = 0;
};

void run_trial(PersonaCandidate& trial, const std::vector<Recording>& recordings,
               const PlayerSettings& learned) {
  const Game& game = *learned.environment.game;
  const std::unique_ptr<BatchEnvironment> environment = make_environment(learned.environment, 1);
  for (const Recording& recording : recordings) {
    const std::unique_ptr<PreparedRoom> prepared = environment->prepared(recording.room);
    const std::shared_ptr<const Agent> agent = learned.agent_for(*prepared);
    const AgentInputOutputLayout layout = agent_layout_named(game, agent->observation);
    const std::vector<int>& heads = layout.action_heads;
    const RecordedDecisions decisions =
        decisions_in(recording, *environment, *prepared, trial.persona, layout);
    const auto count = static_cast<int>(decisions.actions.size());
    ObservationBatch rows(count, layout.most_features);
    for (const std::vector<SparseInputEntry>& observation : decisions.observations)
      rows.add_row(observation);
    const auto backend = make_backend(learned.backend, agent->network, count);
    std::span<const float> results = backend->forward(rows);
    for (const Action action : decisions.actions) {
      std::array<float, most_actions> probabilities{};
      softmax(results, heads, probabilities.data());
      results = results.subspan(agent->network.outputs());
      double chosen = 1;
      double by_chance = 1;
      for (size_t head = 0, first = 0; head < heads.size(); first += heads[head++]) {
        chosen *= probabilities[first + action[head]];
        by_chance /= heads[head];
      }
      for (size_t i = 0; i < skills.size(); ++i) {
        trial.log_likelihoods[i] += std::log(std::lerp(chosen, by_chance, (1 - skills[i]) / 2));
      }
      trial.agreement += chosen;
    }
    trial.decisions += count;
  }
}

}  // namespace

FittedPersona fit_persona(const std::vector<Recording>& recordings, const PlayerSettings& learned) {
  std::vector<PersonaCandidate> trials(levels.size() * levels.size() * levels.size() *
                                       levels.size());
  tbb::parallel_for(size_t{0}, trials.size(), [&](size_t number) {
    const auto level = [&](size_t place) { return levels[number / place % levels.size()]; };
    trials[number].persona = {"", level(1), level(5), level(25), level(125)};
    run_trial(trials[number], recordings, learned);
  });
  const auto peak = [](const PersonaCandidate& trial) {
    return std::ranges::max(trial.log_likelihoods);
  };
  const PersonaCandidate& best = *std::ranges::max_element(trials, {}, peak);
  if (best.decisions == 0)
    throw InputError("the recordings hold no decision; record a room being played");

  std::array<double, Persona::weight_count + 1> sums{};
  double total = 0;
  for (const PersonaCandidate& trial : trials) {
    for (size_t skill = 0; skill < skills.size(); ++skill) {
      const double belief =
          std::exp((trial.log_likelihoods[skill] - peak(best)) / decisions_per_fact);
      for (size_t i = 0; i < Persona::weight_count; ++i)
        sums[i] += belief * trial.persona.weights()[i];
      sums.back() += belief * (skill == 0 ? 1 : skills[skill]);
      total += belief;
    }
  }
  const auto mean = [&](size_t i) { return static_cast<float>(sums[i] / total); };
  return {{"", mean(0), mean(1), mean(2), mean(3), mean(4)},
          best.decisions,
          best.agreement / best.decisions};
}

}  // namespace roomsmith
