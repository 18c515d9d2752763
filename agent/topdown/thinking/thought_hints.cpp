// The part of the ObservationEncoder that decides when a player thinks, and offers the plan as a
// hint.
#include <cmath>

#include "agent/strength.h"
#include "agent/topdown/observation.h"

namespace roomsmith::topdown {
namespace {

// A shared library that has grown past this many states is left to the episodes that still use it.
constexpr int most_shared_states = 200'000;

}  // namespace

void ObservationEncoder::begin_thinking(PreparedTopDownRoom& prepared, const CombatState& world,
                                        const EnvironmentSettings& settings, const Persona& persona,
                                        size_t layout_number) {
  has_later_actions_ = layout_number > 0;
  if (prepared.plans.empty() || settings.think_budget == 0) return thinker_.begin(nullptr, 0);
  std::shared_ptr<PlanLibrary>& library = prepared.plans[world.entrance];
  if (!library || library->graph().size() > most_shared_states) {
    SearchLevel level = *prepared.for_searches;
    // An agent of the first layout can only walk straight.
    level.has_diagonals &= has_later_actions_;
    level.shot_range *= has_later_actions_ ? 1 : 0;
    library = std::make_shared<PlanLibrary>(std::move(level), world.entrance, settings.guide);
  }
  const int64_t by_skill =
      std::llround(std::pow(static_cast<double>(settings.think_budget), persona.skill));
  // This player plans a whole way at a time, so they get the thought of many single moves.
  constexpr int64_t moves_of_a_plan = 16;
  thinker_.begin(library,
                 persona.strength == 0
                     ? by_skill
                     : std::min(by_skill, moves_of_a_plan * limits_at(persona.strength).thought));
  thinker_.notice(world, {});
}

const RouteHints& ObservationEncoder::with_thought(const CombatState& world,
                                                   const RouteHints& unaided) {
  RouteHints& hints = thought_out_ = unaided;
  const bool must_plan_next_step = directed_.must_plan_next_step();
  if (must_plan_next_step) hints.hints = {};
  if (must_plan_next_step || !directed_.sees_a_free_way()) {
    const PlannedStep step = thinker_.way_out();
    wants_restart_ = step.restarts && has_later_actions_;
    hints.must_fight = step.fights;
    hints.is_planned = step.hint.moves != 0;
    if (step.fights || hints.is_planned) {
      hints[HintTarget::way_out] = step.fights ? directed_.hint_to_foes(world) : step.hint;
      hints[HintTarget::shortcut] = {};
      hints.gates_to_way_out = 0;
    } else if (must_plan_next_step) {
      hints = unaided;
    }
  }
  if (interests_[static_cast<size_t>(HintTarget::loot)] > 0 && hints[HintTarget::loot].moves == 0 &&
      hints[HintTarget::guarded_loot].moves == 0) {
    hints[HintTarget::loot] =
        thinker_.way_to_loot([&](Cell cell) { return directed_.wants_item_at(cell); });
  }
  return hints;
}

}  // namespace roomsmith::topdown
