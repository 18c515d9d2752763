#include <gtest/gtest.h>

#include "input/agents/agent_reader.h"
#include "input/games.h"
#include "tests/support/measurements/players.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

TEST(DefaultAgent, PlaysEachPersonaWell) {
  const AgentFigures figures = measure_agent("default", 600);
  EXPECT_GE(figures.completion, 0.98);
  EXPECT_GE(figures.large_completion, 0.99);
  EXPECT_GE(figures.large_completion_among_enemies, 0.8);  // of only 150 rooms
  EXPECT_LE(figures.runner_detour, 1.15);
  EXPECT_GE(figures.collector_pickup, 0.89);
  EXPECT_GE(figures.explorer_exploration, 0.91);
}

TEST(DefaultAgent, OpensALockForLoot) {
  const std::string room = "#########\n#k..#cc##\n#...L.###\nD...#####\n#...#####\n##D######";
  EXPECT_GT(measured(room, "collector.pickup"), 0.85);
  EXPECT_EQ(measured(room, "runner.purchases"), 0);
}

TEST(DefaultAgent, PrefersAHeartToACoinWhenHurt) {
  const std::vector<std::string> hurt{R"(resources.health={"start": 1, "cap": 6})",
                                      "playtest.episodes=100", "playtest.persona=collector"};
  const Config config = config_of(hurt);
  for (const char* row : {"#h...@...c#", "#c...@...h#"}) {
    const Room room =
        draw(fmt::format("#####D#####\n#.........#\n{}\n#.........#\n###########", row), config);
    int heart_first = 0;
    playtest(std::vector{room}, read_playtest_settings(config), 0,
             [&](size_t, const std::vector<EpisodeRecorder>& episodes) {
               for (const EpisodeRecorder& episode : episodes) {
                 const auto first = std::ranges::find(episode.route(), TileRole::item,
                                                      [&](Cell cell) { return room.role(cell); });
                 heart_first +=
                     first != episode.route().end() && room.kind(*first).name == "heart" ? 1 : 0;
               }
             });
    EXPECT_GE(heart_first, 75) << row;
  }
}

TEST(DefaultAgent, FinishesAGameOfHungerAndSwitches) {
  const Config config = config_of({project_file("tests/games/hunger.json")});
  const std::vector<Room> rooms = generate(config, 200);
  EXPECT_EQ(rooms.size(), 200);
  const double completion = mean(play(rooms, config), config, "completion");
  fmt::print("completion: {:.3f}\n", completion);
  EXPECT_GE(completion, 0.8);
}

TEST(EpisodeRecorder, MeasuresAWorkedWalk) {
  const auto environment = make_environment({.game = find_game("topdown"), .steps_per_tile = 4}, 1);
  const auto prepared = environment->prepared(draw("######\n#c.@.D\n#c####\n######"));
  const Persona persona;
  EpisodeRecorder episode;
  episode.begin(0, 0, 0, PreparedRoom(), environment->begin(0, *prepared, 0, persona, 0));
  for (const Side move : {Side::west, Side::west, Side::east, Side::east, Side::east, Side::east}) {
    std::array<StepRecord, 1> outcome;
    environment->step(std::array{0}, std::array<Action, 1>{Action{static_cast<uint8_t>(move)}},
                      outcome);
    episode.add(outcome[0]);
  }
  const MeasureValues measures = episode.measures(*prepared);
  EXPECT_EQ(measures[Measure::completion], 1);
  EXPECT_EQ(measures[Measure::steps], 6);
  EXPECT_EQ(measures[Measure::items], 1);
  EXPECT_EQ(measures[Measure::pickup], 0.5);
  EXPECT_EQ(measures[Measure::tiles], 4);
  EXPECT_EQ(measures[Measure::exploration], 0.8);
  EXPECT_EQ(measures[Measure::detour], 3);
  EXPECT_EQ(measures[Measure::extra_steps], 4);
  EXPECT_EQ(measures[Measure::missed], 0.5);
  EXPECT_DOUBLE_EQ(measures[Measure::backtracking], 2.0 / 6);
  EXPECT_DOUBLE_EQ(measures[Measure::dullness], 4.0 / (6 + 4));
  EXPECT_DOUBLE_EQ(measures[Measure::spread], 6.0 * 6 / (2 * (2 * 2 + 4 * 4)));
  EXPECT_DOUBLE_EQ(measures[Measure::revisits], 2.0 / 6);
}

TEST(PlaytestResult, MeasuresALayout) {
  const std::string room = "###D###\n#c....#\n#.#.O.#\nD.....#\n##^#Lc#\n##c####\n#######";
  EXPECT_DOUBLE_EQ(measured(room, "loops"), 100.0 * 2 / 25);
  EXPECT_DOUBLE_EQ(measured(room, "guarded"), 1.0 / 3);
  EXPECT_EQ(measured(room, "variety"), 5);
  EXPECT_EQ(measured(room, "count.coin"), 3);
}

TEST(PlaytestResult, TakesFaultyRoomsAsTheyAre) {
  EXPECT_EQ(measured("#####\n#.c.#\n#####", "steps"), 0);
  EXPECT_EQ(measured("#######\nD..#..D\n#######", "completion"), 0);
  EXPECT_EQ(measured("#######\nD.....D\n#######", "pickup"), 0);
}

TEST(PlaytestResult, ARoomsResultDoesNotDependOnTheOthers) {
  const Config config = config_of();
  const std::vector<Room> rooms = generate(config, 40);
  const std::vector<PlaytestResult> together = play(rooms, config);
  for (size_t i = 0; i < rooms.size(); i += 7) {
    EXPECT_EQ(variable_values(play({rooms[i]}, config)[0]), variable_values(together[i]));
  }
}

TEST(EngagementScorer, IsAWeightedMeanOfCurvesTimesGatesOrAFormula) {
  const std::string room = "#######\nD.c.c.D\n#######";
  EXPECT_DOUBLE_EQ(measured(room, "engagement", {"engagement.terms=null", R"(engagement.terms={
      "count.coin": {"weight": 3, "curve": [[0, 0], [4, 1]]}, "openness": {"curve": [[0, 0], [1, 1]]},
      "cap": {"measure": "loops", "gate": true, "curve": [[0, 0.5]]}})"}),
                   0.5 * (3 * 0.5 + 1) / 4);
  EXPECT_EQ(
      measured(room, "engagement", {"engagement.formula=10 * count.coin + runner.completion"}), 21);
}

}  // namespace
}  // namespace roomsmith::test
