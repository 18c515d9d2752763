#include "agent/platformer/jump_timing_window.h"

#include <algorithm>
#include "sim/platformer/moves.h"

namespace roomsmith::platformer {

void JumpTimingWindow::begin(const State& state) {
  run_up_.fill(state);
  trial_ = state;
  steps_ = most_shift;
  flight_steps_ = dash_step_ = 0;
  stride_ = no_input;
}

Action JumpTimingWindow::action_in_flight(int step, int dash_shift) const {
  if (step < 0) return steering(heading_of(stride_).x);
  if (step >= dash_step_ + dash_shift)
    return flight_[std::min(step - dash_shift, flight_steps_ - 1)];
  return flight_[std::min(step, dash_step_ - 1)];
}

int JumpTimingWindow::steps_that_work(const Level& level, const State& landed, bool shifts_dash) {
  int window = 1;
  for (const int way : {-1, 1}) {
    for (int shift = way; std::abs(shift) <= most_shift && (!shifts_dash || dash_step_ + shift > 0);
         shift += way, ++window) {
      if (!works(level, landed, shifts_dash ? 0 : shift, shifts_dash ? shift : 0)) break;
    }
  }
  return window;
}

bool JumpTimingWindow::works(const Level& level, const State& landed, int jump_shift,
                             int dash_shift) {
  trial_ = run_up_[(steps_ + std::min(0, jump_shift)) % run_up_.size()];
  trial_.holds_jump = false;
  for (int step = -std::max(0, jump_shift);
       step < std::ssize(flight_) && trial_.status == PlayStatus::playing; ++step) {
    if (PlatformerRules::step(level, trial_, action_in_flight(step, dash_shift)).damage > 0)
      return false;
    const bool is_high_enough = trial_.at.y <= landed.at.y + tile;
    if (step >= 0 && trial_.is_grounded()) return is_high_enough;
    if (step >= 0 && !landed.is_grounded() && is_high_enough && holds_a_wall(level, trial_))
      return true;
  }
  return trial_.status == PlayStatus::finished;
}

std::optional<float> JumpTimingWindow::notice(const Level& level, const State& state,
                                              const StepEvents& events, Action action) {
  const State& before = run_up_[steps_ % run_up_.size()];
  const bool is_flying =
      flight_steps_ > 0 || (events.jumped && (before.is_grounded() || before.coyote_steps > 0 ||
                                              holds_a_wall(level, before)));
  if (events.dashed && flight_steps_ < std::ssize(flight_)) dash_step_ = flight_steps_;
  if (is_flying && flight_steps_ < std::ssize(flight_)) flight_[flight_steps_++] = action;
  if (is_flying && !state.is_grounded() && !holds_a_wall(level, state)) return std::nullopt;
  std::optional<float> seconds;
  if (is_flying) {
    int window = steps_that_work(level, state, false);
    if (dash_step_ > 0) window = std::min(window, steps_that_work(level, state, true));
    seconds = static_cast<float>(window) / Physics::steps_a_second;
    run_up_.fill(state);
  }
  flight_steps_ = dash_step_ = 0;
  stride_ = action;
  run_up_[++steps_ % run_up_.size()] = state;
  return seconds;
}

}  // namespace roomsmith::platformer
