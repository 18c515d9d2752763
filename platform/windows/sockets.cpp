#include "platform/sockets.h"

#include "platform/windows/system.h"

namespace roomsmith {

// On Windows, SO_REUSEADDR would let two programs listen on one port.
void keep_port_to_ourselves(uintptr_t socket) {
  const BOOL yes = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes),
             sizeof yes);
}

}  // namespace roomsmith
