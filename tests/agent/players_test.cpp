#include <gtest/gtest.h>

#include <cmath>

#include "tests/support/measurements/players.h"
#include "tests/support/ranks.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

TEST(Spearman, MatchesAWorkedExampleWithTies) {
  EXPECT_NEAR(spearman({1, 2, 3, 4, 5}, {5, 6, 7, 8, 7}), 8 / std::sqrt(95.0), 1e-12);
}

TEST(Personas, FightAndAvoidHarmAsTheirWeightsSay) {
  const CombatFigures figures = measure_combat(300);
  EXPECT_GE(figures.fighter_kills, 0.8);
  EXPECT_LE(figures.runner_kills, 0.19);
  EXPECT_LE(figures.wary_damage, figures.rash_damage / 2);
}

TEST(Personas, AreRecognizedFromTwentyRecordings) {
  const std::map<std::string, double> errors = persona_fit_errors(20);
  ASSERT_EQ(errors.size(), 4);
  for (const auto& [name, error] : errors)
    EXPECT_LE(error, name == "fighter" ? 0.16 : 0.04) << name;
}

TEST(RouteHints, DoMostOfTheAgentsNavigation) {
  const HintFigures figures = measure_hints(200);
  EXPECT_NEAR(figures.completion_without_hints, 0.52, 0.05);
  EXPECT_NEAR(figures.gap_closed_by_hints_alone, 0.91, 0.03);
}

TEST(Difficulty, AgreesBetweenPlayersAndRisesWithEnemiesAndSlips) {
  const DifficultyFigures figures = measure_difficulty(400);
  EXPECT_GE(figures.learned_against_utility, 0.95);
  EXPECT_GE(figures.against_enemies, 0.9);
  EXPECT_GT(figures.by_skill[1], figures.by_skill[0] + 0.03);
  EXPECT_GT(figures.by_skill[2], figures.by_skill[1] + 0.03);
}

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
