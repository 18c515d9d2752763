#include <gmock/gmock.h>

#include "core/text/shell_words.h"
#include "input/files.h"
#include "input/rooms/room_files.h"
#include "platform/files.h"
#include "sim/platformer/proof/prove.h"
#include "tests/support/measurements/platformer.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using platformer::PlatformerRules;

const std::string no_double_jump = "physics.double_jump=false";

std::string step_by_step(const Room& room, const std::string& letters) {
  std::string text;
  for (size_t step = 1; 2 * step <= letters.size(); ++step) {
    const SideViewPlay played = play_letters(room, letters.substr(0, 2 * step));
    const StepEvents& events = played.events.back();
    const Cell at = played.end.player * subtiles_per_tile + played.end.subtile_offset;
    text += fmt::format("{} {:5.2f} {:5.2f}", letters.substr(2 * step - 2, 2), at.x / 16.0,
                        at.y / 16.0);
    for (const auto& [happened, word] : {std::pair(events.airborne, "air"),
                                         {events.jumped, "jump"},
                                         {events.dashed, "dash"},
                                         {events.items > 0, "item"},
                                         {events.paid, "paid"},
                                         {events.kills > 0, "stomp"},
                                         {events.teleported, "teleport"},
                                         {events.damage > 0, "hurt"},
                                         {events.fell, "fell"},
                                         {played.status == PlayStatus::finished, "goal"}}) {
      if (happened) text += std::string(" ") + word;
    }
    text += "\n";
    if (played.status != PlayStatus::playing) break;
  }
  return text;
}

// Each file is its inputs and any config, its room, and then where the player is after each step,
// in tiles.
TEST(PlatformerRules, MovesAsTheGoldenReplaysShow) {
  const std::vector<std::filesystem::path> paths =
      files_in(project_file("tests/golden"), {".steps"});
  ASSERT_EQ(paths.size(), 22);
  for (const std::filesystem::path& path : paths) {
    const std::string text = read_text(path);
    const size_t room = text.find('\n') + 1;
    const std::string scene = text.substr(0, text.find("\n\n") + 2);
    std::vector<std::string> layers = split_shell_words(text.substr(0, room - 1)).value();
    const std::string inputs = std::exchange(layers[0], "platformer");
    std::ranges::replace(layers, std::string("moves"), project_file("tests/games/moves.json"));
    const std::string played =
        scene + step_by_step(side_view(scene.substr(room), layers, 0), inputs);
    if (std::getenv("ROOMSMITH_REWRITE_GOLDEN") != nullptr) write_file(path, played);
    EXPECT_EQ(read_text(path), played) << path;
  }
}

TEST(PlatformerRules, NothingPassesThroughAWallAtTopSpeed) {
  const Room room = side_view(
      R"(.........
                                 .#######.
                                 .#.....#.
                                 .#..M..#.
                                 .#..M..#.
                                 .#..M..#.
                                 .#@.M..#.
                                 .###S###.
                                 ........G)",
      {R"(physics={"run_speed": 40, "time_to_speed": 0, "gravity": 200, "fall_speed": 100, "jump_height": 20,
                                  "spring_height": 30, "platform_speed": 15, "player_width": 0.2, "player_height": 0.2})"},
      0);
  const platformer::Level level(room);
  platformer::State state;
  PlatformerRules::begin(level, 0, 0, state);
  Random random(5);
  for (int step = 0; step < 50'000; ++step) {
    PlatformerRules::step(level, state, platformer::basic_actions[random.below(6)]);
    ASSERT_TRUE(state.at.x >= 2 * 1024 && state.at.x + level.physics.width <= 7 * 1024) << step;
    ASSERT_TRUE(state.at.y - level.physics.height >= 2 * 1024 && state.at.y <= 7 * 1024) << step;
  }
}

TEST(PlatformerRules, TheWidestGapIsProvedAndOneTileMoreIsFaulty) {
  const auto gap = [](size_t width, const std::vector<std::string>& layers) {
    return side_view(
        "@..." + std::string(width, '.') + "..G\n####" + std::string(width, '.') + "###", layers);
  };
  EXPECT_EQ(replay_objection(gap(5, {no_double_jump})), "");
  EXPECT_EQ(verdict_on(gap(6, {no_double_jump})), "goal-unreachable");
  EXPECT_EQ(replay_objection(gap(9, {})), "");
  EXPECT_EQ(verdict_on(gap(10, {})), "goal-unreachable");
}

TEST(PlatformerRules, ARoomThatNeedsTheDoubleJump) {
  const std::string cliff = "....G\n...##\n...##\n...##\n...##\n@..##\n#####";
  EXPECT_EQ(replay_objection(side_view(cliff)), "");
  EXPECT_EQ(verdict_on(side_view(cliff, {no_double_jump})), "goal-unreachable");
}

void expect_needed(const std::string& text, char glyph, char in_its_place,
                   const std::vector<std::string>& layers = {}) {
  EXPECT_EQ(replay_objection(side_view(text, layers)), "");
  std::string without = text;
  std::ranges::replace(without, glyph, in_its_place);
  EXPECT_EQ(verdict_on(side_view(without, layers)), "goal-unreachable");
}

TEST(PlatformerRules, ARoomThatNeedsAMovingPlatform) {
  expect_needed("@..................G\n##MMMMMMMMMMMMMMMM##", 'M', '.');
}

TEST(PlatformerRules, ARoomThatNeedsATeleporter) {
  expect_needed("@.T...............T.G\n###...............###", 'T', '.');
}

TEST(PlatformerRules, ARoomThatNeedsABounceOffAMonster) {
  expect_needed("@...........G\n##....e....##\n##.........##", 'e', '.', {no_double_jump});
}

TEST(PlatformerRules, ARoomThatNeedsASpring) {
  expect_needed("....G\n...##\n...##\n...##\n...##\n...##\n...##\n@..##\n#S###", 'S', '#');
}

TEST(PlatformerRules, ARoomThatNeedsItsKey) {
  const std::string roofed =
      "##########\n......#...\n......#...\n......L...\nk..@..L..G\n##########";
  EXPECT_EQ(replay_objection(side_view(roofed, {}, 0)), "");
  EXPECT_EQ(verdict_on(side_view("######\n...#..\n...#..\n@..L.G\n######", {}, 0)),
            "goal-unreachable");
}

TEST(PlatformerRules, ReportsATrapWithTheInputsThatLeadIntoIt) {
  const std::string shaft =
      "@.....G\n##..###\n##..###\n##..###\n##..###\n##..###\n##..###\n##..###\n";
  const Room room = side_view(shaft + "#######");
  const Proof proof = prove(room, {20'000'000});
  ASSERT_EQ(proof.faults.size(), 1);
  EXPECT_EQ(proof.faults[0].code, "trap");
  EXPECT_EQ(play_letters(room, proof.faults[0].inputs).end.player.y, 14);
  EXPECT_EQ(verdict_on(side_view(shaft + "##^^###")), "proved");
}

TEST(PlatformerRules, ReportsTrapsOfKeysAndSprings) {
  const auto stacked = [](const std::string& row, int count) {
    std::string rows;
    while (count-- > 0) rows += row + "\n";
    return rows;
  };
  const auto in_a_box = [](const std::string& rows) { return verdict_on(side_view(rows, {}, 0)); };
  const std::string cliff = stacked("#####.....#...", 7) + "#####.....L...\n#####.....L.G.\n";
  EXPECT_EQ(in_a_box(".k..@.....#...\n" + cliff + "##############"), "trap");
  EXPECT_EQ(in_a_box(".k..@.....#...\n" + cliff + "#####.########"), "proved");
  const std::string doors = stacked("#..#.....#...", 2) + "#..L.....L...\n";
  EXPECT_EQ(in_a_box(doors + "#..L.@k..L.G.\n#############"), "trap");
  EXPECT_EQ(in_a_box(doors + "#k.L.@k..L.G.\n#############"), "proved");
  EXPECT_EQ(in_a_box("..........\n.@......G.\n" + stacked("####.#####", 18) + "####S#####"),
            "trap");
  EXPECT_EQ(in_a_box("..........\n.@......G.\n" + stacked("####.#####", 5) + "####S#####"),
            "proved");
}

TEST(PlatformerRules, WhatTheSearchOnlyFailsToFindIsUnproved) {
  EXPECT_EQ(prove(side_view("@........G\n####..####"), {10}).verdict, Verdict::unproved);
  // The roof leaves no room for a jump that would clear the gap in the open.
  EXPECT_EQ(verdict_on(side_view(
                "############\n############\n############\n@..........G\n###......###", {}, 0)),
            "unproved");
  EXPECT_EQ(verdict_on(side_view("c....\n.....\n.....\n.....\n.....\n.....\n.....\n@...G\n#####")),
            "item-unreachable");
}

TEST(PlatformerRules, EachGeneratorsProofsReplay) {
  for (const char* generator : {"scatter", "cave", "wfc"})
    EXPECT_EQ(first_replay_objection(generator, 25), "");
}

TEST(PlatformerRules, GeneratorsKeepToTemplatesCountsAndOtherPhysics) {
  const Config config = config_of(
      {"platformer", R"(physics={"double_jump": false, "jump_height": 2.3, "run_speed": 5})",
       R"(room={"counts": {"coin": [5, 9], "monster": 1}, "template": ["????????????????????????????", "????????????????????????????",
      "????????????????????????????", "????????????????????????????", "????????????????????????????", "????????????????????????????",
      "...?????????????????????????", ".@.?????????????????????????", "###?????????????????????????"]})"});
  const std::vector<Room> rooms = generate(config, 20);
  EXPECT_EQ(rooms.size(), 20);
  for (const Room& room : rooms) {
    const std::string all = join(room.rows());
    EXPECT_THAT(room.rows()[7], testing::StartsWith(".@."));
    EXPECT_THAT(std::ranges::count(all, 'c'), testing::AllOf(testing::Ge(5), testing::Le(9)));
    EXPECT_EQ(std::ranges::count(all, 'e'), 1);
    EXPECT_EQ(replay_objection(room), "");
  }
}

TEST(PlatformerRules, ThePlannerFinishesMariosLevels) {
  if (shared_data("mario").empty()) GTEST_SKIP() << "../shared/data is absent";
  const Config config = config_of({project_file("tests/games/mario.json"), "playtest.agent=planner",
                                   "playtest.persona=runner", "playtest.episodes=1"});
  const std::vector<RoomWithSourceLabel> levels = read_all_rooms(mario_levels(), config);
  ASSERT_EQ(levels.size(), 4);
  for (const auto& [label, room] : levels) {
    EXPECT_EQ(replay_objection(room), "");
    EXPECT_EQ(mean(play({room}, config), config, "completion"), 1) << label;
  }
}

TEST(PlatformerRules, KidIcarusIsClimbedOnlyAcrossItsSides) {
  if (shared_data("kid-icarus").empty()) GTEST_SKIP() << "../shared/data is absent";
  const auto level = [](const std::string& wrap) {
    return read_all_rooms({shared_data("kid-icarus")},
                          config_of({project_file("tests/games/kid-icarus.json"), wrap}))
        .at(0)
        .room;
  };
  EXPECT_EQ(verdict_on(level("physics.wrap=false")), "goal-unreachable");
  EXPECT_EQ(replay_objection(level("physics.wrap=true")), "");
}

TEST(PlatformerRules, ThePlayersFinishAndChanceDoesNot) {
  EXPECT_GE(platformer_completion({}, 60), 0.94);
  EXPECT_GE(
      platformer_completion(
          {"playtest.agent=planner", "playtest.dropped_inputs=0.05", "playtest.episodes=4"}, 40),
      0.9);
  EXPECT_LT(platformer_completion({"playtest.agent=random"}, 20), 0.02);
}

TEST(PlatformerRules, ThePlannerKnowsOnlyWhatItHasSeen) {
  const std::string air(40, '.');
  const Config config = config_of(
      {"platformer", "playtest.agent=planner", "playtest.persona=runner", "playtest.episodes=1"});
  const auto steps = [&](const std::string& row) {
    return mean(play({side_view(row + "\n" + std::string(81, '#'))}, config), config, "steps");
  };
  const double left = steps("G" + air.substr(1) + "@" + air);
  const double right = steps(air + "@" + air.substr(1) + "G");
  EXPECT_GT(std::max(left, right), 1.5 * std::min(left, right));
}

TEST(PlatformerRules, WiderGapsForgiveLessAndAreHarder) {
  const Config config = config_of(
      {"platformer", no_double_jump, "playtest.agent=planner", "playtest.persona=runner"});
  const auto of = [&](const char* ground, const char* measure) {
    return mean(
        play({side_view("@.........................G\n" + std::string(ground), {no_double_jump})},
             config),
        config, measure);
  };
  const char* narrow = "####..#######..#######..###";
  const char* wide = "###.....###.....###.....###";
  EXPECT_GT(of(narrow, "forgiveness"), of(wide, "forgiveness"));
  EXPECT_LT(of(narrow, "difficulty"), of(wide, "difficulty"));
  EXPECT_GE(of(wide, "jumps"), 3);
  EXPECT_GT(of(wide, "rhythm"), of("##..##..##..###############", "rhythm"));
}

}  // namespace
}  // namespace roomsmith::test
