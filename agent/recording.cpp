#include "agent/recording.h"

namespace roomsmith {
namespace {

constexpr std::array only_lane{0};

}  // namespace

Ending replay(const Recording& recording, Arena& arena, Stage& stage, const Persona& persona,
              const std::function<void()>& before,
              const std::function<void(const Outcome&)>& after) {
  Outcome outcome = arena.begin(0, stage, recording.entrance, persona, recording.seed);
  // A recording holds the actions as they came out, errors and all.
  arena.take_actions_exactly(0);
  Ending ending;
  ending.add(outcome);
  for (const Action& action : recording.actions) {
    if (outcome.status != Status::playing) break;
    if (before) before();
    arena.step(only_lane, {&action, 1}, {&outcome, 1});
    ending.add(outcome);
    if (after) after(outcome);
  }
  return ending;
}

Decisions decisions_in(const Recording& recording, Arena& arena, Stage& stage,
                       const Persona& persona, const Interface& interface) {
  Decisions decisions;
  Rows rows(1, interface.most_features);
  const auto observe = [&] {
    rows.clear();
    arena.observe(only_lane, rows);
  };
  replay(recording, arena, stage, persona, observe, [&](const Outcome& outcome) {
    if (outcome.idle) return;
    decisions.observations.emplace_back(rows[0].begin(), rows[0].end());
    decisions.actions.push_back(outcome.action);
  });
  return decisions;
}

}  // namespace roomsmith
