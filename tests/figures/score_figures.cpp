#include <gtest/gtest.h>

#include "tests/support/measurements/score.h"

namespace roomsmith::test {
namespace {

TEST(Score, SpoiledRooms) {
  fmt::print("Kept rooms\n");
  EXPECT_GE(share_above_spoiled(kept_rooms(run(config_of()))), 0.97);
  fmt::print("Rooms as they are generated\n");
  EXPECT_GE(share_above_spoiled(generate(config_of({"seed=9010"}), 300)), 0.97);
}

TEST(Score, Repeatability) { EXPECT_GE(repeatability(500), 0.96); }

TEST(Score, SimulatedDesigners) {
  for (const bool on_a_page : {false, true}) {
    EXPECT_GE(simulate_designers(Designers::reweighting, 50, on_a_page).fitted, 0.89);
    const TasteAgreement elsewhere =
        simulate_designers(Designers::peaking_elsewhere, 50, on_a_page);
    EXPECT_GT(elsewhere.fitted, elsewhere.unfitted);
  }
}

}  // namespace
}  // namespace roomsmith::test
