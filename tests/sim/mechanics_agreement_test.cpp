#include "tests/support/brute_force/mechanics/mechanics_agreement.h"

#include <gtest/gtest.h>

#include "tests/support/brute_force/mechanics/position.h"

namespace roomsmith::test {
namespace {

TEST(MechanicsProof, AgreesWithABruteForceOnRoomsOfEveryKind) {
  MechanicsAgreement agreement = compare_proofs_with_mechanics(400);
  SCOPED_TRACE(agreement.summary());
  for (ProofAgreement& tally : agreement.by_reset_rule) {
    EXPECT_EQ(tally.first_disagreement, "");
    EXPECT_GE(tally.proved, 50);
    EXPECT_LE(tally.too_large, 8);
    for (const char* code : {"no-way-out", "door-cut-off", "item-unreachable", "enemy-unreachable",
                             "danger-at-door", "floor-sealed"})
      EXPECT_GE(tally.faults[code], 10) << code;
    for (const char* code : {"no-door", "door-blocked"}) EXPECT_GT(tally.faults[code], 0) << code;
  }
  auto& [never, on_leaving, any_time] = agreement.by_reset_rule;
  EXPECT_GT(never.faults["soft-lock"], on_leaving.faults["soft-lock"]);
  EXPECT_GE(on_leaving.faults["soft-lock"], 30);
  EXPECT_EQ(any_time.faults["soft-lock"], 0);
  EXPECT_GE(agreement.hurried.unproved, 100);
  for (const std::string_view name : happening_names)
    EXPECT_GT(agreement.happenings[name], 0) << name;
}

}  // namespace
}  // namespace roomsmith::test
