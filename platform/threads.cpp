#include "platform/threads.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace roomsmith {

void lower_thread_priority() {
  constexpr int niceness = 5;
  const auto thread = static_cast<id_t>(gettid());
  setpriority(PRIO_PROCESS, thread, std::max(niceness, getpriority(PRIO_PROCESS, thread)));
}

}  // namespace roomsmith
