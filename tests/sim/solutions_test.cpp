#include "tests/support/measurements/solutions.h"

#include <gmock/gmock.h>

#include "sim/proof.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

Proof solved(const std::string& text, const std::vector<std::string>& layers,
             int64_t budget = 1'000'000) {
  return prove(draw(text, config_of(layers)), {.budget = budget, .find_solutions = true});
}

TEST(Solutions, ReplayInRoomsWithNoEnemies) {
  for (const char* change : {"check.shortest=true", "check.shortest=false", "gameplay.moves=8"}) {
    const SolutionReplays replays = replay_solutions("bare", {change}, 30);
    EXPECT_EQ(replays.first_failure, "");
    EXPECT_GE(replays.starts, 30);
    EXPECT_EQ(replays.finished, replays.starts) << change;
  }
}

TEST(Solutions, ReplayAmongEnemiesThatMove) {
  for (const char* preset : {"default", "adventure", "ally", "minidungeons"}) {
    for (const char* change : {"check.shortest=true", "check.shortest=false"}) {
      const SolutionReplays replays = replay_solutions(preset, {change}, 20);
      EXPECT_EQ(replays.first_failure, "");
      EXPECT_GT(replays.kills, 0);
      EXPECT_EQ(replays.finished, replays.starts) << preset << ' ' << change;
    }
  }
}

TEST(Solutions, ClearTheRoomWhenTheDoorsWaitForIt) {
  for (const int shot_range : {0, 5}) {
    const SolutionReplays replays = replay_solutions(
        "default", {doors_wait_for_the_fight, fmt::format("gameplay.shot_range={}", shot_range)},
        50);
    EXPECT_EQ(replays.first_failure, "");
    EXPECT_GE(replays.finished, 195);
    EXPECT_GE(replays.kills, replays.finished);
    EXPECT_EQ(replays.shots > 0, shot_range > 0);
  }
}

TEST(Solutions, HuntDownEnemiesThatAreFarApart) {
  const auto row = [](const std::string& west, char middle, const std::string& east) {
    return west + std::string(100, middle) + east + "\n";
  };
  std::string room = row("##", '#', "##") + row("#e", '.', ".#");
  for (int y = 0; y < 12; ++y) room += row("#.", '.', ".#");
  room += row("##", '#', ".#") + row("#e", '.', ".#") + row("#.", '.', "@D") + row("##", '#', "##");
  const Proof proof = solved(room, {doors_wait_for_the_fight});
  EXPECT_EQ(proof.solution_doubt, "");
  EXPECT_GT(proof.solutions.at(0).value().size(), 350);
}

TEST(Solutions, ShootAnEnemyOnAPit) {
  const Proof proof = solved(R"(
      ##########
      #OOO.....#
      #OtO.@...D
      #OOO.....#
      ##########)",
                             {"mechanics", doors_wait_for_the_fight, "gameplay.shot_range=3"});
  EXPECT_EQ(proof.verdict, Verdict::proved);
  EXPECT_THAT(proof.solutions, testing::ElementsAre("WWeeee"));
  EXPECT_EQ(proof.solution_doubt, "");
}

TEST(Solutions, AreDoubtedIfTheEnemiesCannotBeSurvived) {
  const Proof proof = solved("#########\n#@.x....D\n#########", {R"(tiles.ogre={
      "glyph": "x", "role": "enemy", "enemy": {"health": 9, "damage": 6, "senses": {"sight": 9}}})"});
  EXPECT_EQ(proof.verdict, Verdict::proved);
  EXPECT_THAT(proof.solutions, testing::ElementsAre("eeeeeee"));
  EXPECT_THAT(proof.solution_doubt,
              testing::HasSubstr("from the start at 1,1 takes no account of the enemies"));
}

TEST(Solutions, AreNeverLeftOutOfAProvedRoomWithoutAWord) {
  const std::string room = "#########\n#e..@...#\n#.......D\n#########";
  int without_solution = 0;
  for (int64_t budget = 8; budget < 4000; budget += budget / 4) {
    const Proof proof = solved(room, {doors_wait_for_the_fight}, budget);
    if (proof.verdict != Verdict::proved || !proof.solutions.empty()) continue;
    ++without_solution;
    EXPECT_EQ(proof.solution_doubt, "the search for solutions ran out of budget") << budget;
  }
  EXPECT_GT(without_solution, 0);
}

}  // namespace
}  // namespace roomsmith::test
