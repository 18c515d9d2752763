#pragma once

#include "agent/network/observation_batch.h"
#include "agent/platformer/jump_timing_window.h"
#include "agent/platformer/prospects.h"
#include "agent/platformer/route_hints.h"

namespace roomsmith::platformer {

struct PlayerPerception {
  const RouteHints& route_hints;
  const State& state;
};

// The side-view player's observation. Its blocks, in order:
//
//     what blocks, bears or hurts within three tiles
//     for each action, where holding it would lead: this comes from the game's own physics
//     for each HintTarget, the next jump on the way there, times the interest in it
//     the nearest monsters and moving platform, and the player's own motion
//
// The second layout appends:
//
//     for each action, climbs and dashes too, its Prospect
//     the ladders next to the player, the state of their moves, and the game's physics
class ObservationEncoder {
  static constexpr int radius = 3;
  static constexpr int window = (2 * radius + 1) * (2 * radius + 1);
  static constexpr int per_cell = 3;
  static constexpr int per_forecast = 6 + hint_target_count;
  static constexpr int per_hint = 12;
  static constexpr int per_mover = 6;
  static constexpr int body_inputs = 9;
  static constexpr int first_forecast_input = window * per_cell;
  static constexpr int first_hint_input =
      first_forecast_input + static_cast<int>(basic_actions.size()) * per_forecast;
  static constexpr int first_mover_input = first_hint_input + hint_target_count * per_hint;
  static constexpr int first_body_input = first_mover_input + 3 * per_mover;
  static constexpr int per_prospect = 1 + hint_target_count;
  static constexpr int ladder_inputs = 9;
  static constexpr int move_flags = 17;
  static constexpr int physics_inputs = 4;
  static constexpr int move_inputs =
      static_cast<int>(prospect_count) * per_prospect + ladder_inputs + move_flags + physics_inputs;

 public:
  static constexpr std::string_view layout = "platformer-1";
  static constexpr int inputs = first_body_input + body_inputs;
  static constexpr int most_features = window + 1 + inputs - first_forecast_input;

  // There is only the identity.
  static std::vector<SymmetryPermutation> symmetries() { return {{{}, {0, 1, 2, 3, 4}}}; }

  static AgentInputOutputLayout with_moves(const AgentInputOutputLayout& first);

  void begin(PreparedPlatformerRoom& prepared, const State& state, const Persona& persona,
             size_t layout_number, bool needs_exact_hints);
  // Returns the step's reward shaping, which is needed because random play would never reach the
  // goal.
  float notice(const State& state, const StepEvents& events, Action action);

  PlayerPerception perceive(const State& state) const { return {route_hints_, state}; }
  void observe(const State& state, ObservationWriter& row) const;
  // Writes the inputs of the second layout, from `input` on.
  void observe_mechanics(const State& state, int input, ObservationWriter& row) const;
  // Drops the part of an action that this level has no use for, so that its recordings keep to the
  // letters of its own moves.
  Action reconsider(const State& state, Action action) const;
  StepRisk risk() const { return risk_; }
  // If the level has anything that moves, waiting can be deliberate and does not count as idle.
  bool sees_danger() const {
    return !route_hints_.level().monsters.empty() || !route_hints_.level().platforms.empty();
  }
  bool saw_from_the_start(Cell cell) const { return route_hints_.saw_from_the_start(cell); }
  int items_seen() const { return route_hints_.items_seen(); }

 private:
  void observe_hints(const State& state, ObservationWriter& row) const;
  void observe_movers(const State& state, ObservationWriter& row) const;

  RouteHints route_hints_;
  JumpTimingWindow timing_window_;
  StepRisk risk_;
  bool has_first_layout_ = true;
};

}  // namespace roomsmith::platformer
