#pragma once

#include <atomic>
#include <chrono>
#include <thread>

namespace roomsmith {

// Lets urgent work hold up the threads of a long job for a moment. A low priority is not enough,
// since a system may share the cores evenly between programs, whatever their threads ask for.
class PauseSignal {
 public:
  using Clock = std::chrono::steady_clock;

  void pause_for(Clock::duration time) { until_ = Clock::now() + time; }
  // The signal must outlive the calling thread.
  void obey_on_this_thread() const { obeyed_ = this; }

  // Long work calls this between small steps, with no lock held.
  static void wait_if_paused() {
    while (obeyed_ != nullptr && Clock::now() < obeyed_->until_.load())
      std::this_thread::sleep_until(obeyed_->until_.load());
  }

 private:
  static inline thread_local const PauseSignal* obeyed_ = nullptr;
  std::atomic<Clock::time_point> until_{Clock::time_point()};
};

}  // namespace roomsmith
