// Runs the batches of all kinds side by side. Each kind has its own state, tables and pool, and a
// config with no kinds counts as one.
#pragma once

#include <functional>

#include "feedback/loop.h"

namespace roomsmith {

// Returns how many rooms of the next batch each kind gets. The batch is shared by quota, and tilted
// toward the kinds that are short of rooms or gained most of late. A puzzle takes far longer to
// make, so it counts as many rooms.
std::vector<int> share_batch(std::span<const RunState> states,
                             const std::vector<LoopInputs>& kinds);

// Runs the remaining batches. `states` and `kinds` are in the same order.
void run_batches(std::span<RunState> states, const std::vector<LoopInputs>& kinds,
                 const std::function<void()>& after_each);

}  // namespace roomsmith
