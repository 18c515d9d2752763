#include "platform/sockets.h"

#include <fcntl.h>
#include <sys/socket.h>

namespace roomsmith {

void keep_port_to_ourselves(int socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  // The browser that we start must not inherit it.
  fcntl(socket, F_SETFD, FD_CLOEXEC);
}

}  // namespace roomsmith
