#pragma once

namespace roomsmith {

// The calling thread then gets a smaller share of a busy core. It cannot be undone.
void lower_thread_priority();

}  // namespace roomsmith
