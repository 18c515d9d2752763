#pragma once

#include <cstdint>

namespace roomsmith {

// Sets a listening socket's options before it is bound. Its port can then be taken again as soon as
// the program has ended, but no other program can listen there meanwhile.
void keep_port_to_ourselves(uintptr_t socket);

}  // namespace roomsmith
