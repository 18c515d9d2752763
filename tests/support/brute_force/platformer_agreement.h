#pragma once

#include "tests/support/brute_force/agreement.h"

namespace roomsmith::test {

// Holds `check` against a search over every state of the game, on so many small random rooms. A
// proved room must keep every clause, and each fault must be real.
ProofAgreement compare_platformer_proofs(Room (*make_room)(Random&), int count);

}  // namespace roomsmith::test
