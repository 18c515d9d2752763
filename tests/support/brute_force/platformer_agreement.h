#pragma once

#include "tests/support/brute_force/agreement.h"

namespace roomsmith::test {

// Compares `check` with a search over every state of the game, on `count` small random rooms. A
// proved room must meet every clause of the guarantee, and each reported fault must be real.
ProofAgreement compare_platformer_proofs(Room (*make_room)(Random&), int count);

}  // namespace roomsmith::test
