#pragma once

#include <optional>

#include "sim/platformer/platformer.h"

namespace roomsmith::platformer {

// Measures how much timing error each jump forgave, by playing it again a few steps early and late.
class JumpTimingWindow {
 public:
  static constexpr int most_shift = 4;
  static constexpr float most_seconds = (2.0F * most_shift + 1) / Physics::steps_a_second;

  void begin(const State& state);
  // On the step that lands a jump or brings it to a wall, returns the width in seconds of the
  // window in which the same inputs would have landed unhurt and at most one tile lower. If the
  // jump has a dash, that has a window too, and the narrower one counts.
  std::optional<float> notice(const Level& level, const State& state, const StepEvents& events,
                              Action action);

 private:
  // The two shifts are in steps, and are below 0 for too early.
  bool works(const Level& level, const State& landed, int jump_shift, int dash_shift);
  Action action_in_flight(int step, int dash_shift) const;
  // Counts the steps in the window of the jump, or else of its dash.
  int steps_that_work(const Level& level, const State& landed, bool shifts_dash);

  // A ring buffer of the states before the jump. It is not updated during the jump.
  std::array<State, most_shift + 1> run_up_;
  int steps_ = 0;
  Action stride_ = no_input;
  std::array<Action, 48> flight_{};
  int flight_steps_ = 0;
  int dash_step_ = 0;  // within the flight; 0 without a dash
  State trial_;
};

}  // namespace roomsmith::platformer
