#pragma once

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <deque>
#include <thread>

#include "core/pause_signal.h"

namespace roomsmith::app {

// Threads of low priority for parallel work that nobody is waiting for. It does not use TBB's own
// workers, since those also answer the page, and a lowered priority cannot be raised again.
class BackgroundWorkers {
 public:
  // The calling thread works too, and keeps its low priority afterward.
  explicit BackgroundWorkers(const PauseSignal& pause);
  ~BackgroundWorkers();
  BackgroundWorkers(const BackgroundWorkers&) = delete;
  BackgroundWorkers& operator=(const BackgroundWorkers&) = delete;

  template <class Work>
  auto execute(const Work& work) {
    return arena_.execute(work);
  }

 private:
  // A thread that waits for a TBB task runs other tasks meanwhile. So each helper waits for a task
  // that is never started, and it ends when that task is dropped.
  struct Helper {
    tbb::task_group group;
    tbb::task_handle awaited = group.defer([] {});
    std::thread thread;
  };

  tbb::task_arena arena_;
  std::deque<Helper> helpers_;
};

}  // namespace roomsmith::app
