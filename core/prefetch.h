#pragma once

namespace roomsmith {

// Asks the processor to load this memory soon. It is only a hint, which MSVC goes without.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace roomsmith
