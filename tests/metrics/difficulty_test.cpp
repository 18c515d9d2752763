#include <gmock/gmock.h>

#include "input/agents/agent_reader.h"
#include "metrics/difficulty/trouble_map.h"
#include "tests/support/manual.h"
#include "tests/support/measurements/difficulty.h"
#include "tests/support/ranks.h"

namespace roomsmith::test {
namespace {

const std::string winding_corridor = R"(
    #############
    D.#...#...#.D
    #.#.#.#.#.#.#
    #...#...#...#
    #############)";
const std::string one_wrong_turn = R"(
    #############
    #@........#.D
    #.#########.#
    #...........#
    #############)";
const std::string two_wrong_turns = R"(
    #############
    #@........#.D
    #.#########.#
    #.........#.#
    #.#########.#
    #...........#
    #############)";

std::string explained(const std::string& room, const std::vector<std::string>& layers = {}) {
  const Config config = config_of(layers);
  PlaytestSettings settings = read_playtest_settings(config);
  settings.maps_trouble = true;
  return explain_difficulty(playtest(std::vector{draw(room, config)}, settings, 0)[0]);
}

TEST(Difficulty, RisesWithWrongTurnsAndNotWithLength) {
  EXPECT_EQ(measured(winding_corridor, "difficulty"), 0);
  EXPECT_GT(measured(one_wrong_turn, "difficulty"), 0.05);
  EXPECT_GT(measured(two_wrong_turns, "difficulty"), 1.5 * measured(one_wrong_turn, "difficulty"));
  EXPECT_EQ(measured(two_wrong_turns, "danger"), 0);
}

TEST(Difficulty, FollowsAShortsightedWalkersWrongTurnsInMazes) {
  EXPECT_GE(agreement_with_wrong_turns({{11, 7}, {17, 11}, {25, 15}}, 20), 0.8);
}

TEST(Difficulty, IsLowInAHallWhoseOnlyBridgeIsInPlainView) {
  Rows rows(41, "#" + std::string(19, '.') + "O" + std::string(19, '.') + "#");
  rows.front() = rows.back() = std::string(41, '#');
  rows[20].front() = rows[20].back() = 'D';
  rows[39][20] = '.';
  EXPECT_LT(measured(join(rows, "\n"), "effort"), 0.02);
  EXPECT_THAT(explained(join(rows, "\n")), testing::Not(testing::HasSubstr("wrong turn")));
}

TEST(Difficulty, CountsTheSearchForAKey) {
  const auto effort_with = [](const char* top_row) {
    return measured(
        fmt::format("#############\n{}\n###.#######.#\n###.........#\n#############", top_row),
        "effort");
  };
  EXPECT_GT(effort_with("DL.@......#k#"), effort_with("DLk@......#.#") + 0.05);
}

TEST(Difficulty, IsAtItsMostWhereThereIsNoWayOut) {
  EXPECT_EQ(measured("#######\nD..#..D\n#######", "difficulty"), 1);
  EXPECT_EQ(measured("#######\nD..#..D\n#######", "strength_needed"), 6);
  EXPECT_EQ(measured("#######\nD..L..D\n#######", "difficulty"), 1);
  EXPECT_EQ(
      measured("#######\nD.....D\n#######\n#..S..#\n#######", "difficulty",
               {R"(tiles.lever={"glyph": "S", "role": "floor", "effects": {"required": true}})"}),
      1);
  // The box is in a corner.
  EXPECT_EQ(measured("#####\n#$@.#\n#####", "difficulty", {"sokoban"}), 1);
}

TEST(Difficulty, JoinsItsTwoParts) {
  const Config config = config_of();
  const std::vector<PlaytestResult> results = play(generate(config, 300), config);
  for (const PlaytestResult& result : results) {
    const MeasureValues& measures = result.measures;
    if (measures[Measure::completion] < 1) continue;
    EXPECT_NEAR(1 - measures[Measure::difficulty],
                (1 - measures[Measure::danger]) * (1 - measures[Measure::effort]), 1e-9);
  }
  // `danger` is what release 1 called difficulty, so users' bands keep their meaning.
  EXPECT_GE(
      spearman(values_of(results, config, "difficulty"), values_of(results, config, "danger")),
      0.98);
  EXPECT_NEAR(mean(results, config, "difficulty"), mean(results, config, "danger"), 0.02);
}

TEST(Difficulty, TellsApartRoomsThatNoPersonaSurvives) {
  const TiesAtTheTop ties = ties_among_deadly_rooms(100);
  EXPECT_GT(ties.danger, 0.25);
  EXPECT_LT(ties.difficulty, 0.1);
}

TEST(Difficulty, FollowsPeoplesFailuresAtSokoban) {
  if (shared_data("sokoban").empty()) GTEST_SKIP() << "../shared/data is absent";
  const AgreementWithPeople agreement = agreement_with_people();
  EXPECT_GE(agreement.difficulty, 0.6);
  EXPECT_GT(agreement.difficulty, agreement.solution_length);
}

TEST(Difficulty, IsExplainedWithItsPlaces) {
  EXPECT_THAT(explained(one_wrong_turn), testing::HasSubstr("wrong turn near 9,1."));
  EXPECT_THAT(explained("#########\nD...^...D\n#########"),
              testing::HasSubstr("get hurt near 4,1."));
  EXPECT_THAT(explained("#########\nD...^...D\n#########", {"resources.health.start=1"}),
              testing::HasSubstr("Even the strongest player"));
  EXPECT_THAT(explained(winding_corridor), testing::Not(testing::HasSubstr("near")));
}

TEST(Strength, AStrongerPlayerGetsOutMoreOftenInBothGames) {
  for (const char* game : {"resources.health.start=2", "platformer"}) {
    const std::vector<Room> rooms = generate(config_of({game}), 60);
    std::vector<double> completion;
    for (const int strength : {1, 3, 5}) {
      const Config config = config_of({game, fmt::format("playtest.strength={}", strength)});
      completion.push_back(mean(play(rooms, config), config, "completion"));
    }
    EXPECT_GT(completion[1], completion[0] + 0.02) << game;
    EXPECT_GT(completion[2], completion[1] + 0.02) << game;
  }
}

TEST(Strength, ASurvivorWhoLooksFartherAheadGetsOutOfMoreDeadlyRooms) {
  const Config config = config_of({project_file("tests/games/deadly.json")});
  const auto environment = make_environment(config.train.environment, 1);
  std::map<int, int> escapes;
  for (const Room& room : generate(config, 400)) {
    for (const int strength : {1, 3, 5})
      escapes[strength] +=
          environment->prepared(room)->try_to_survive(0, strength, 0).value().got_out ? 1 : 0;
  }
  fmt::print("escapes: {}, {}, {}\n", escapes[1], escapes[3], escapes[5]);
  EXPECT_GT(escapes[3], escapes[1] + 3);
  EXPECT_GT(escapes[5], escapes[3] + 3);
}

TEST(Difficulty, TheManualsCommandsWork) {
  const Workspace workspace;
  const auto results = follow_page(workspace, "docs/difficulty.md");
  ASSERT_GE(results.size(), 3);
  for (const auto& [line, result] : results) EXPECT_EQ(result.status, 0) << line << result.err;
  EXPECT_THAT(results[0].second.out, testing::HasSubstr("wrong turn near 9,1"));
}

}  // namespace
}  // namespace roomsmith::test
