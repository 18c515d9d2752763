#include <gtest/gtest.h>

#include "tests/support/score_claims.h"

namespace roomsmith::test {
namespace {

TEST(Score, SpoiledRooms) {
  fmt::print("Kept rooms\n");
  EXPECT_GE(share_above_spoiled(kept_rooms(run(config_of()))), 0.95);
  fmt::print("Rooms as they are generated\n");
  EXPECT_GE(share_above_spoiled(generate(config_of({"seed=9010"}), 300)), 0.95);
}

TEST(Score, Repeatability) { EXPECT_GE(repeatability(500), 0.9); }

TEST(Score, SimulatedDesigners) {
  for (const bool on_a_page : {false, true}) {
    EXPECT_GE(simulate_designers(Designers::reweighting, 50, on_a_page).fitted, 0.8);
    const Agreement elsewhere = simulate_designers(Designers::peaking_elsewhere, 50, on_a_page);
    EXPECT_GT(elsewhere.fitted, elsewhere.unfitted);
  }
}

}  // namespace
}  // namespace roomsmith::test
