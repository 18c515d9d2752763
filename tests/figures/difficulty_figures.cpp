#include <gtest/gtest.h>

#include "tests/support/measurements/admired_rooms.h"
#include "tests/support/measurements/difficulty.h"

namespace roomsmith::test {
namespace {

TEST(Difficulty, AgainstPeople) {
  if (shared_data("sokoban").empty()) GTEST_SKIP() << "../shared/data is absent";
  EXPECT_GE(agreement_with_people().difficulty, 0.62);
  EXPECT_GE(cross_validated_agreement_with_people(), 0.6);
}

TEST(Difficulty, InMazes) {
  EXPECT_GE(agreement_with_wrong_turns({{11, 7}, {17, 11}, {25, 15}, {41, 23}}, 100), 0.95);
  EXPECT_GE(agreement_with_wrong_turns({{25, 15}}, 300), 0.75);
}

TEST(Difficulty, InDeadlyRooms) { EXPECT_LT(ties_among_deadly_rooms(1000).difficulty, 0.05); }

TEST(Score, FittedToAdmiredRooms) {
  if (shared_data("zelda").empty()) GTEST_SKIP() << "../shared/data is absent";
  const std::vector<std::pair<std::string, std::vector<size_t>>> splits{
      {"zelda", {0, 1, 2}}, {"zelda", {3, 4, 5}}, {"zelda", {6, 7, 8}},
      {"mario", {0, 1}},    {"mario", {2, 3}},    {"mario", {4, 0}}};
  for (const auto& [game, held_out] : splits) {
    const HeldOutWins wins = fit_and_test(game, held_out);
    EXPECT_GE(wins.over_shuffles, 0.95) << game;
    EXPECT_GE(wins.over_generated, 0.85) << game;
  }
}

}  // namespace
}  // namespace roomsmith::test
