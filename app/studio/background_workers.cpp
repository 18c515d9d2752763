#include "app/studio/background_workers.h"

#include <tbb/global_control.h>

#include "platform/threads.h"

namespace roomsmith::app {

BackgroundWorkers::BackgroundWorkers(const PauseSignal& pause) {
  const auto go_to_background = [&pause] {
    lower_thread_priority();
    pause.obey_on_this_thread();
  };
  const size_t threads =
      tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  // Every place in the arena is reserved, so TBB sends none of its own workers.
  arena_.initialize(static_cast<int>(threads), static_cast<unsigned>(threads));
  go_to_background();
  helpers_.resize(threads - 1);
  for (Helper& helper : helpers_) {
    helper.thread = std::thread([this, &helper, go_to_background] {
      go_to_background();
      arena_.execute([&] { helper.group.wait(); });
    });
  }
}

BackgroundWorkers::~BackgroundWorkers() {
  for (Helper& helper : helpers_) {
    helper.awaited = {};
    helper.thread.join();
  }
}

}  // namespace roomsmith::app
