#pragma once

#include "tests/support/brute_force/agreement.h"

namespace roomsmith::test {

// Compares `check` with the brute force on `count` rooms. Both must find the same unreachable
// items, cut-off doors, starts with no way out, and soft-locks. The moves that `check` gives for a
// soft-lock must strand the player, and be as few as possible.
ProofAgreement compare_topdown_proofs(Room (*make_room)(Random&), int count);

}  // namespace roomsmith::test
