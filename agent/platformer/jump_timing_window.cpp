#include "agent/platformer/jump_timing_window.h"

#include <algorithm>

namespace roomsmith::platformer {

void JumpTimingWindow::begin(const State& state) {
  run_up_.fill(state);
  trial_ = state;
  steps_ = most_shift;
  flight_steps_ = 0;
  stride_ = no_input;
}

bool JumpTimingWindow::works(const Level& level, const State& landed, int shift) {
  trial_ = run_up_[(steps_ + std::min(0, shift)) % run_up_.size()];
  trial_.holds_jump = false;
  for (int step = -std::max(0, shift);
       step < std::ssize(flight_) && trial_.status == PlayStatus::playing; ++step) {
    const Action action =
        step < 0 ? Action{stride_[0], 0} : flight_[std::min(step, flight_steps_ - 1)];
    if (PlatformerRules::step(level, trial_, action).damage > 0) return false;
    if (step >= 0 && trial_.is_grounded()) return trial_.at.y <= landed.at.y + tile;
  }
  return trial_.status == PlayStatus::finished;
}

std::optional<float> JumpTimingWindow::notice(const Level& level, const State& state,
                                              const StepEvents& events, Action action) {
  const bool is_flying =
      flight_steps_ > 0 || (events.jumped && run_up_[steps_ % run_up_.size()].is_grounded());
  if (is_flying && flight_steps_ < std::ssize(flight_)) flight_[flight_steps_++] = action;
  if (is_flying && !state.is_grounded()) return std::nullopt;
  std::optional<float> seconds;
  if (is_flying) {
    int window = 1;
    for (const int way : {-1, 1}) {
      for (int shift = 1; shift <= most_shift && works(level, state, way * shift); ++shift)
        ++window;
    }
    seconds = static_cast<float>(window) / Physics::steps_a_second;
    run_up_.fill(state);
  }
  flight_steps_ = 0;
  stride_ = action;
  run_up_[++steps_ % run_up_.size()] = state;
  return seconds;
}

}  // namespace roomsmith::platformer
