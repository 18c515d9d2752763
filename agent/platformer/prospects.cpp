#include "agent/platformer/prospects.h"

#include <algorithm>

#include "sim/platformer/routes/maneuvers.h"

namespace roomsmith::platformer {
namespace {

constexpr float merit_of_a_step = -0.03F;
// For a landing after which the player cannot stop, and must jump again at once.
constexpr float merit_of_a_skid = -2;

struct Outcome {
  int node = no_node;
  int steps = 0;
  int items = 0;
  int kills = 0;
  bool has_finished = false;
  bool skids = false;
};

class ProspectFinder {
 public:
  ProspectFinder(const RouteHints& hints, const State& state)
      : hints_(hints), graph_(hints.graph()), level_(hints.level()), state_(state) {
    for (int aim = 0; aim < hint_target_count; ++aim)
      has_way_[aim] = hints.leads_to(static_cast<HintTarget>(aim));
  }

  Prospects find(std::optional<HintTarget> wanted) {
    for (size_t i = 0; i < basic_actions.size(); ++i) {
      const ActionForecast& forecast = hints_.forecasts()[i];
      if (!forecast.is_hurt)
        end_in(basic_actions[i], forecast.end,
               {hints_.end_node(i), forecast.steps, forecast.items, forecast.kills});
    }
    for (const Action action : further_actions(level_, state_)) {
      if (action[1] == no_button) climb(action);
    }
    const auto gains = [&](const Prospect& prospect) {
      return prospect.is_safe && prospect.merits[static_cast<size_t>(*wanted)] > 0;
    };
    if (!wanted || std::ranges::any_of(prospects_, gains)) return prospects_;
    const ManeuverFilter is_possible(level_, state_);
    for (const Maneuver& maneuver : all_maneuvers()) {
      if (is_possible(maneuver)) fly(maneuver);
    }
    return prospects_;
  }

 private:
  // Climbs until the player is at another node.
  void climb(Action action) {
    State state = state_;
    const int first = graph_.node_under(state);
    Outcome outcome;
    do {
      const StepEvents events = PlatformerRules::step(level_, state, action);
      if (events.damage > 0 || state.status == PlayStatus::dead) return;
      outcome.items += events.items;
    } while (++outcome.steps < Physics::steps_a_second && state.status == PlayStatus::playing &&
             state.support == on_ladder && graph_.node_under(state) == first);
    outcome.node = graph_.node_under(state);
    if (state.is_grounded() || state.status == PlayStatus::finished) end_in(action, state, outcome);
  }

  void fly(const Maneuver& maneuver) {
    State state = state_;
    Outcome outcome;
    Action first = no_input;
    Flight flight(level_, state, maneuver);
    while (flight.step()) {
      const StepEvents& events = flight.events();
      if (events.damage > 0 || state.status == PlayStatus::dead) return;
      if (++outcome.steps == 1) first = flight.action();
      outcome.items += events.items + (events.met_requirement ? 1 : 0);
      outcome.kills += events.kills;
      if (state.is_grounded() || !level_.has_moves) continue;
      outcome.node =
          can_grab_ladder(level_, state, -1)
              ? graph_.node_at(level_.wrapped(
                    {cell_at(state.at.x + level_.physics.width / 2), cell_at(state.at.y - 1)}))
              : graph_.node_under(state);
      if (outcome.node != no_node) offer(first, outcome);
    }
    outcome.node = graph_.node_under(state);
    if (state.is_grounded() || state.status == PlayStatus::finished)
      return end_in(first, state, outcome);
    if (!flight.was_launched() && !flight.events().teleported) return;
    outcome.node = graph_.node_at(PlatformerRules::cell(level_, state));
    if (outcome.kills == 0 || safe_after_bounce(state)) offer(first, outcome);
  }

  bool safe_after_bounce(const State& state) const {
    ActionForecast forecast;
    return std::ranges::any_of(std::array{0, 1, -1}, [&](int way) {
      foresee(level_, state, steering(way), forecast);
      return !forecast.is_hurt;
    });
  }

  void end_in(Action first, const State& end, Outcome outcome) {
    outcome.has_finished = end.status == PlayStatus::finished;
    if (end.speed.x != 0 && end.is_grounded() && !outcome.has_finished) {
      State state = end;
      while (state.speed.x != 0 && !outcome.skids && state.status == PlayStatus::playing)
        outcome.skids =
            PlatformerRules::step(level_, state, no_input).damage > 0 || !state.is_grounded();
    }
    offer(first, outcome);
  }

  float merit_of(HintTarget aim, const Outcome& outcome) const {
    if (outcome.has_finished) return aim == HintTarget::way_out ? far_progress + 1 : -far_progress;
    const bool has_it = (aim == HintTarget::loot && outcome.items > 0) ||
                        (aim == HintTarget::monster && outcome.kills > 0);
    return (has_it ? far_progress : hints_.progress_to(aim, outcome.node)) +
           (outcome.skids ? merit_of_a_skid : 0);
  }

  void offer(Action first, const Outcome& outcome) {
    size_t index = 0;
    while (action_of_prospect(index) != first) ++index;
    Prospect& prospect = prospects_[index];
    for (int aim = 0; aim < hint_target_count; ++aim) {
      if (!has_way_[aim]) continue;
      const float merit = merit_of(static_cast<HintTarget>(aim), outcome) +
                          merit_of_a_step * static_cast<float>(outcome.steps);
      prospect.merits[aim] = prospect.is_safe ? std::max(prospect.merits[aim], merit) : merit;
    }
    prospect.is_safe = true;
  }

  const RouteHints& hints_;
  const JumpGraph& graph_;
  const Level& level_;
  const State& state_;
  std::array<bool, hint_target_count> has_way_{};
  Prospects prospects_;
};

}  // namespace

Prospects prospects_of(const RouteHints& hints, const State& state,
                       std::optional<HintTarget> wanted) {
  return ProspectFinder(hints, state).find(wanted);
}

}  // namespace roomsmith::platformer
