#pragma once

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <deque>
#include <thread>

#include "core/pause_signal.h"

namespace roomsmith::app {

// Threads of low priority for parallel work that nobody is waiting for. TBB's own workers will not
// do, since they also serve the designer, and a thread cannot get its priority back.
class BackgroundWorkers {
 public:
  // The calling thread becomes one of them for good.
  explicit BackgroundWorkers(const PauseSignal& pause);
  ~BackgroundWorkers();
  BackgroundWorkers(const BackgroundWorkers&) = delete;
  BackgroundWorkers& operator=(const BackgroundWorkers&) = delete;

  template <class Work>
  auto execute(const Work& work) {
    return arena_.execute(work);
  }

 private:
  // It takes the arena's tasks while it waits for one that is never run.
  struct Helper {
    tbb::task_group group;
    tbb::task_handle awaited = group.defer([] {});
    std::thread thread;
  };

  tbb::task_arena arena_;
  std::deque<Helper> helpers_;
};

}  // namespace roomsmith::app
