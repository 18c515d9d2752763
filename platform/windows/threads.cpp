#include "platform/threads.h"

#include "platform/windows/system.h"

namespace roomsmith {

void lower_thread_priority() {
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

}  // namespace roomsmith
