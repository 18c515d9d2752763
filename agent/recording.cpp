#include "agent/recording.h"

namespace roomsmith {
namespace {

constexpr std::array only_lane{0};

}  // namespace

EpisodeEndState replay(const Recording& recording, BatchEnvironment& environment,
                       PreparedRoom& prepared, const Persona& persona,
                       const std::function<void()>& before,
                       const std::function<void(const StepRecord&)>& after) {
  StepRecord outcome = environment.begin(0, prepared, recording.entrance, persona, recording.seed);
  // A recording holds the actions that were really taken, slips included, so no more must be added.
  environment.take_actions_exactly(0);
  EpisodeEndState ending;
  ending.add(outcome);
  for (const Action& action : recording.actions) {
    if (outcome.status != PlayStatus::playing) break;
    if (before) before();
    environment.step(only_lane, {&action, 1}, {&outcome, 1});
    ending.add(outcome);
    if (after) after(outcome);
  }
  return ending;
}

RecordedDecisions decisions_in(const Recording& recording, BatchEnvironment& environment,
                               PreparedRoom& prepared, const Persona& persona,
                               const AgentInputOutputLayout& layout) {
  RecordedDecisions decisions;
  ObservationBatch rows(1, layout.most_features);
  const auto observe = [&] {
    rows.clear();
    environment.observe(only_lane, rows);
  };
  replay(recording, environment, prepared, persona, observe, [&](const StepRecord& outcome) {
    // An agent cannot learn an action that its layout lacks.
    for (size_t head = 0; head < layout.action_heads.size(); ++head) {
      if (outcome.action[head] >= layout.action_heads[head]) return;
    }
    if (outcome.idle) return;
    decisions.observations.emplace_back(rows[0].begin(), rows[0].end());
    decisions.actions.push_back(outcome.action);
  });
  return decisions;
}

}  // namespace roomsmith
