#include "agent/training/imitation.h"

#include <numeric>

#include "agent/training/minibatch_optimizer.h"
#include "core/error.h"

namespace roomsmith {
namespace {

struct Demonstration {
  std::vector<SparseInputEntry> observation;
  AdvisedActions advice{};
};

Demonstration relabeled(const std::vector<SparseInputEntry>& observation, Action action,
                        const SymmetryPermutation& image, const std::vector<int>& heads) {
  Demonstration demonstration{observation};
  for (SparseInputEntry& feature : demonstration.observation) {
    if (feature.input < std::ssize(image.inputs)) feature.input = image.inputs[feature.input];
  }
  for (int head = 0, first = 0; head < std::ssize(heads); first += heads[head++]) {
    demonstration.advice[head] = 1U << (image.actions[first + action[head]] - first);
  }
  return demonstration;
}

std::vector<Demonstration> demonstrations_in(const std::vector<Recording>& recordings,
                                             const EnvironmentSettings& settings,
                                             const Persona& observer) {
  const AgentInputOutputLayout layout = agent_layout_of(settings);
  const std::vector<SymmetryPermutation> images = layout.symmetries();
  const std::unique_ptr<BatchEnvironment> environment = make_environment(settings, 1);
  std::vector<Demonstration> demonstrations;
  for (const Recording& recording : recordings) {
    const RecordedDecisions decisions = decisions_in(
        recording, *environment, *environment->prepared(recording.room), observer, layout);
    for (size_t i = 0; i < decisions.actions.size(); ++i) {
      for (const SymmetryPermutation& image : images) {
        demonstrations.push_back(
            relabeled(decisions.observations[i], decisions.actions[i], image, layout.action_heads));
      }
    }
  }
  return demonstrations;
}

}  // namespace

Agent clone_recordings(Agent agent, const TrainSettings& settings,
                       const std::vector<Recording>& recordings,
                       const ProgressCallback& on_progress) {
  // More passes than this over a few recordings only overfit them.
  constexpr int64_t most_passes = 40;
  constexpr int progress_reports = 100;
  // The observer is interested in everything, because we do not know what the recorded player
  // wanted.
  const Persona observer{"", 1, 1, 1, 0.25F};
  const std::vector<Demonstration> demonstrations =
      demonstrations_in(recordings, settings.environment, observer);
  if (demonstrations.empty())
    throw InputError("the recordings hold no decision; record a room being played");

  const std::vector<int> heads = agent_layout_of(settings.environment).action_heads;
  const int64_t enough = std::max<int64_t>(most_passes * std::ssize(demonstrations),
                                           progress_reports * MinibatchOptimizer::minibatch);
  const int64_t updates = std::min(settings.steps, enough) / MinibatchOptimizer::minibatch;
  MinibatchOptimizer learner(settings, agent.network);
  for (int64_t update = 0; update < updates; ++update) {
    const float left = 1 - static_cast<float>(update) / static_cast<float>(updates);
    std::array<double, MinibatchOptimizer::chunks> losses{};
    learner.step(settings.learning_rate * left, [&](MinibatchChunk& chunk) {
      Random random(derive(derive(settings.seed, update), chunk.number));
      std::array<const Demonstration*, MinibatchChunk::size> picks{};
      for (const Demonstration*& pick : picks) pick = &random.pick(demonstrations);
      const auto results =
          chunk.forward(*chunk.backend, [&](int i) { return std::span(picks[i]->observation); });
      for (int i = 0; i < MinibatchChunk::size; ++i) {
        losses[chunk.number] +=
            imitate(chunk.row_of(results, i), heads, picks[i]->advice, chunk.errors_of(i));
      }
    });
    if ((update + 1) * progress_reports / updates == update * progress_reports / updates) continue;
    LearningCurvePoint progress{(update + 1) * MinibatchOptimizer::minibatch};
    progress.loss =
        std::accumulate(losses.begin(), losses.end(), 0.0) / MinibatchOptimizer::minibatch;
    on_progress(progress);
  }
  agent.algorithm = "clone";
  agent.steps += updates * MinibatchOptimizer::minibatch;
  agent.observed_persona = observer;
  return agent;
}

}  // namespace roomsmith
