#include "platform/sockets.h"

#include <fcntl.h>
#include <sys/socket.h>

namespace roomsmith {

void keep_port_to_ourselves(uintptr_t socket) {
  const auto descriptor = static_cast<int>(socket);
  const int yes = 1;
  setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  // The browser that we start must not inherit it.
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

}  // namespace roomsmith
