#pragma once

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "core/progress.h"
#include "core/stopwatch.h"

namespace roomsmith::cli {

// Speaks up once a command has taken two seconds. On a terminal it keeps a line of progress up to
// date, and anywhere it says why no room has been made yet.
class ProgressDisplay {
 public:
  ProgressDisplay();
  ~ProgressDisplay();
  ProgressDisplay(const ProgressDisplay&) = delete;
  ProgressDisplay& operator=(const ProgressDisplay&) = delete;

 private:
  void show_until_stopped();
  void explain_failing_kinds();

  Stopwatch stopwatch_;
  ProgressWatcher watcher_;
  std::set<std::string> explained_kinds_;
  std::mutex mutex_;
  std::condition_variable stop_requested_;
  bool is_stopped_ = false;
  std::thread thread_;
};

}  // namespace roomsmith::cli
