#include <gtest/gtest.h>

#include <cmath>
#include "tests/support/player_claims.h"
#include "tests/support/ranks.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

TEST(Spearman, MatchesAWorkedExampleWithTies) {
  EXPECT_NEAR(spearman({1, 2, 3, 4, 5}, {5, 6, 7, 8, 7}), 8 / std::sqrt(95.0), 1e-12);
}

TEST(Personas, FightAndSurviveAsTheirWeightsSay) { expect_personas_to_fight_and_survive(300); }

TEST(Personas, AreRecognizedFromTwentyRecordings) { expect_personas_to_be_recognized(20); }

TEST(Difficulty, MeansSomething) { expect_difficulty_to_mean_something(400); }

TEST(Difficulty, IsNotRaisedByEnemiesThatAreWalledOff) {
  const auto room = [](const char* pen) {
    return fmt::format(
        "###########\nD....c....D\n#.........#\n#..#####..#\n#.c#{}#c.#\n###########", pen);
  };
  for (const char* player :
       {"playtest.agent=default", "playtest.agent=utility", "playtest.skill=0.3"}) {
    EXPECT_EQ(measured(room("eaB"), "difficulty", {player}), 0) << player;
  }
  EXPECT_GT(
      measured("###########\nD....c....D\n#.........#\n#.c.eae.c.#\n###########", "difficulty"),
      0.2);
}

TEST(Players, RunFromRandomUpToThePlanner) {
  const Config config = config_of();
  const std::vector<Room> rooms = generate(config, 20);
  double before = -1e9;
  for (const std::string agent : {"random", "utility", "planner"}) {
    const double earned =
        mean(play(rooms, config_of({"playtest.agent=" + agent, "playtest.episodes=4"})), config,
             "return");
    EXPECT_GT(earned, before) << agent;
    before = earned;
  }
}

TEST(Utility, FollowsItsConfig) {
  const std::string room = "#########\nD.......D\n#.......#\n#c.....c#\n#########";
  EXPECT_EQ(measured(room, "collector.pickup", {"playtest.agent=utility"}), 1);
  EXPECT_EQ(
      measured(room, "collector.pickup", {"playtest.agent=utility", "utility.leave.weight=9"}), 0);
}

}  // namespace
}  // namespace roomsmith::test
