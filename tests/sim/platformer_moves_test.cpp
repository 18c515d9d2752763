#include <gmock/gmock.h>

#include "sim/platformer/platformer.h"
#include "sim/proof.h"
#include "tests/support/brute_force/platformer_agreement.h"
#include "tests/support/brute_force/random_rooms.h"
#include "tests/support/measurements/platformer.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

Room with_moves(const std::string& rows, const std::string& physics = "{}") {
  return side_view(rows, {project_file("tests/games/moves.json"), "physics=" + physics}, 0);
}

void expect_move_needed(const std::string& rows, const std::string& on,
                        const std::string& off = "{}") {
  EXPECT_EQ(replay_objection(with_moves(rows, on)), "");
  EXPECT_EQ(verdict_on(with_moves(rows, off)), "goal-unreachable");
}

TEST(Moves, TheLoftNeedsItsLadder) {
  expect_move_needed(R"(.....
                        ....G
                        ..H##
                        ..H##
                        ..H##
                        ..H##
                        @.H##
                        #####)",
                     "{}", R"({"climb_speed": 0})");
}

TEST(Moves, TheChimneyNeedsWallJumps) {
  expect_move_needed(R"(.......
                        ......G
                        ##...##
                        ##...##
                        ##...##
                        ##...##
                        ##...##
                        ##...##
                        ##.@.##
                        #######)",
                     R"({"wall_jump": true})");
}

std::string chasm_of(size_t width) {
  const std::string gap(width, '.');
  std::string rows;
  for (int y = 0; y < 7; ++y) rows += "..." + gap + "..\n";
  return rows + "@.." + gap + ".G\n###" + gap + "##";
}

TEST(Moves, TheChasmNeedsADash) { expect_move_needed(chasm_of(9), R"({"dash_distance": 4})"); }

TEST(Moves, TheGapOfSixNeedsCoyoteTime) {
  expect_move_needed(chasm_of(6), R"({"coyote_time": 0.2})");
}

TEST(Moves, TheDividedRoomNeedsItsSidesToWrap) {
  expect_move_needed("..#...\n..#...\n..#...\n.@#.G.\n######", R"({"wrap": true})");
}

TEST(Moves, TheCellarNeedsItsBricksBroken) {
  expect_move_needed(".....\n....G\n#B###\n.....\n@....\n#####", R"({"break_bricks": true})");
}

TEST(Moves, OnlyADashThatGoesAnyWayGainsHeight) {
  expect_move_needed(".....\n....G\n...##\n...##\n...##\n...##\n@..##\n#####",
                     R"({"dash_distance": 3})", R"({"dash_distance": 3, "dash_directions": 2})");
}

TEST(Moves, AChasmBeyondTheDashIsFaulty) {
  EXPECT_EQ(verdict_on(with_moves(chasm_of(16), R"({"dash_distance": 4})")), "goal-unreachable");
}

// The bound lets a player climb any wall, and the game does not.
TEST(Moves, WhatAWallJumpMightReachIsUnprovedAndNotFaulty) {
  std::string rows = "............G\n";
  for (int y = 0; y < 12; ++y) rows += "...........##\n";
  EXPECT_EQ(verdict_on(with_moves(rows + "@..........##\n#############", R"({"wall_jump": true})")),
            "unproved");
}

TEST(Moves, BreakingTheOnlyStepLeavesTheRoomUnproved) {
  const std::string rows = "......\n.....G\n....##\n....##\n....##\n..B.##\n....##\n@...##\n######";
  EXPECT_EQ(verdict_on(with_moves(rows)), "proved");
  EXPECT_EQ(verdict_on(with_moves(rows, R"({"break_bricks": true})")), "unproved");
}

TEST(Moves, AHazardHurtsOnlyInTheHalfAtItsBack) {
  const auto status = [](const std::string& middle, const std::string& physics) {
    const Room room = with_moves("#####\n#####\n#####\n@." + middle + ".G\n#####", physics);
    return play_letters(room, "r-r-r-r-r-r-r-r-r-r-r-r-").status;
  };
  EXPECT_EQ(status("v", R"({"player_height": 0.4})"), PlayStatus::finished);
  EXPECT_EQ(status("v", "{}"), PlayStatus::dead);
  EXPECT_EQ(status("^", R"({"player_height": 0.4})"), PlayStatus::dead);
  EXPECT_THAT(refusal([] {
                config_of({"platformer", R"(tiles.spikes.effects={"faces": "east"})"});
              }),
              testing::HasSubstr("only a tile that hurts"));
  EXPECT_THAT(refusal([] { config_of({R"(tiles.rungs={"glyph": "H", "role": "ladder"})"}); }),
              testing::HasSubstr("only a platformer"));
}

TEST(Moves, NothingPassesThroughAWallAtADashsSpeed) {
  const Room room = with_moves(
      R"(.........
                                  .#######.
                                  .#..H..#.
                                  .#.#H..#.
                                  .#..H#.#.
                                  .#..H..#.
                                  .#@.H..#.
                                  .###S###.
                                  ........G)",
      R"({"dash_distance": 16, "dash_time": 0.05, "wall_jump": true, "climb_speed": 15, "coyote_time": 0.2, "jump_buffer": 0.2,
          "wrap": true, "player_width": 0.2, "player_height": 0.2})");
  const platformer::Level level(room);
  platformer::State state;
  platformer::PlatformerRules::begin(level, 0, 0, state);
  Random random(5);
  int dashes = 0;
  for (int step = 0; step < 100'000; ++step) {
    const auto move = static_cast<uint8_t>(random.below(9));
    dashes += platformer::PlatformerRules::step(level, state,
                                                {move, static_cast<uint8_t>(random.below(3))})
                      .dashed
                  ? 1
                  : 0;
    for (const Cell corner :
         {state.at - Cell{0, 1}, state.at + Cell{level.physics.width - 1, -level.physics.height}}) {
      const Cell cell{platformer::cell_at(corner.x), platformer::cell_at(corner.y)};
      ASSERT_TRUE((CellRect{{2, 2}, 5, 5}.contains(cell)) && room.role(cell) != TileRole::solid)
          << step;
    }
  }
  EXPECT_GT(dashes, 2000);
}

TEST(Moves, CheckAgreesWithBruteForce) {
  const ProofAgreement agreement = compare_platformer_proofs(side_view_with_moves, 40);
  EXPECT_EQ(agreement.first_disagreement, "");
  EXPECT_GE(agreement.proved, 10);
  EXPECT_LE(agreement.unproved_though_sound, agreement.proved / 5);
}

std::vector<std::string> passages_of(const Room& room) {
  std::vector<std::string> passages;
  for (const DoorPassage& way : prove(room, {20'000'000}).passages)
    passages.push_back(fmt::format("{} {} {}", name_of(way.from.side.value()),
                                   way.is_one_way ? "drops to" : "leads to",
                                   name_of(way.to.side.value())));
  return passages;
}

TEST(SideViewDoors, AreEachProvedFromEachOtherWithDropsStated) {
  std::string rows = R"(##GG######
                        #........#
                        #........#
                        #........#
                        #........#
                        #........#
                        G........G
                        ######GG##)";
  EXPECT_EQ(replay_objection(with_moves(rows)), "");
  EXPECT_THAT(
      passages_of(with_moves(rows)),
      testing::IsSupersetOf({"north drops to west", "north drops to south", "west leads to east",
                             "east leads to west", "south leads to west"}));
  for (size_t at = 0; (at = rows.find("........", at)) != std::string::npos;) rows[at + 2] = 'H';
  EXPECT_THAT(passages_of(with_moves(rows)),
              testing::AllOf(testing::SizeIs(12), testing::Each(testing::HasSubstr("leads to"))));
}

TEST(SideViewDoors, ThatAreNotJoinedEitherWayAreAFault) {
  const Proof proof =
      prove(with_moves("#######\n#..#..#\n#..#..#\nG..#..G\n#######"), {20'000'000});
  ASSERT_EQ(proof.faults.size(), 1);
  EXPECT_THAT(proof.faults[0].message,
              testing::HasSubstr("either way between the west door at 0,3 and the east door"));
}

TEST(SideViewDoors, AreNotCalledOneWayForAnAwkwardWayBack) {
  const Room room =
      draw("####DD####\nD........#\nD..#.....#\n####..#..#\n#........D\nD........D\n####DD####",
           config_of({"mines"}));
  EXPECT_THAT(passages_of(room), testing::Contains("west leads to north"));
}

TEST(Moves, ADashHasTwoDirectionsOrEight) {
  EXPECT_THAT(refusal([] {
                config_of({"precision", "physics.dash_directions=4"});
              }),
              testing::HasSubstr("give 2"));
}

TEST(SideViewDoors, AtTheFootOfADropAreNotPlayedFrom) {
  const Room room = with_moves(
      "########\nG......#\n###....#\n###....#\n###....#\n###....#\n###....#\n###....G\n########");
  EXPECT_THAT(passages_of(room), testing::ElementsAre("west drops to east"));
  const Config config = config_of({"platformer", "playtest.agent=planner"});
  EXPECT_EQ(mean(play({room}, config), config, "completion"), 1);
}

}  // namespace
}  // namespace roomsmith::test
