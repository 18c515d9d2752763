#pragma once

#include <functional>

#include "sim/proof.h"

namespace roomsmith {

struct RepairHelpers {
  // Returns a proved room that is like the faulty one, or nothing. Each number is another attempt.
  std::function<std::optional<Room>(int number)> proved_variation;
  std::function<bool()> should_stop = [] { return false; };
};

// Searches for the proved room that differs from a faulty one in the fewest cells. It tries single
// cells, then tunnels, fills and moves at the faults, and then undoes all that it can of some
// variations. The search is bounded, so a smaller repair may exist, and it may find none.
std::optional<Room> smallest_repair(const Room& room, ProofSettings settings,
                                    const RepairHelpers& helpers);

}  // namespace roomsmith
