#pragma once

#include "tests/support/brute_force/agreement.h"

namespace roomsmith::test {

// Holds `check` against the brute force on so many rooms: the same items out of reach, doors cut
// off, starts with no way out, and soft-locks, with moves that strand and are as few.
ProofAgreement compare_topdown_proofs(Room (*make_room)(Random&), int count);

}  // namespace roomsmith::test
