// The platformer's verdicts on tiles with effects, on traps, and on rooms with several ends.
#include <gmock/gmock.h>

#include <set>

#include "input/rooms/room_files.h"
#include "tests/support/brute_force/platformer_agreement.h"
#include "tests/support/brute_force/random_rooms.h"
#include "tests/support/measurements/platformer.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

// `x` is the tile under test.
Room room_with(const std::string& x, const std::string& rows,
               std::vector<std::string> layers = {}) {
  layers.insert(layers.begin(), {"platformer", R"(tiles.x={"glyph": "x", )" + x + "}"});
  return draw(rows, config_of(layers));
}

// The codes of the faults, or the verdict when there are none.
std::string outcome_of(const Room& room) {
  const Proof proof = prove(room, {20'000'000});
  std::set<std::string> codes;
  for (const Fault& fault : proof.faults) codes.insert(fault.code);
  return codes.empty() ? std::string(name_of(proof.verdict))
                       : join(std::vector(codes.begin(), codes.end()));
}

std::string outcome_of(const std::string& rows, const std::vector<std::string>& layers = {}) {
  return outcome_of(room_with(R"("role": "floor")", rows, layers));
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

const std::string toll = R"("role": "floor", "effects": {"spend": {"coins": 1}})";

TEST(PlatformerProof, APriceBlocksWhateverItsRole) {
  const std::string rows = ".....x....\n.....x....\n@....x...G\n##########\n##########";
  for (const std::string role : {"floor", "hazard", "lock", "breakable"}) {
    for (const std::string verb : {"spend", "open"}) {
      const Room room = room_with(
          fmt::format(R"("role": "{}", "effects": {{"{}": {{"coins": 1}}}})", role, verb), rows);
      EXPECT_EQ(outcome_of(room), "goal-unreachable") << role << " " << verb;
      EXPECT_EQ(play_letters(room, repeated("r-", 60)).end.player.x, 4) << role << " " << verb;
    }
  }
}

TEST(PlatformerProof, ATollIsPaidOnceForEachPassage) {
  const Room room = room_with(toll, ".....x....\n@....x....\n##########\n####G#####",
                              {"resources.coins.start=2"});
  const auto after = [&](const std::string& inputs) { return play_letters(room, inputs).end; };
  const std::string there = repeated("r-", 30);
  const std::string back = repeated("l-", 30);
  const int coins = 0;
  ASSERT_EQ(room.tiles->resources()[coins].name, "coins");
  EXPECT_EQ(after(there).amounts[coins], 1);
  EXPECT_EQ(after(there + back).amounts[coins], 0);
  EXPECT_EQ(after(there + back + there).player.x, 4);
}

TEST(PlatformerProof, ATollCanBeWasted) {
  const std::string top = ".....x....\n.....x....\n";
  // Whoever steps into it and back has paid for nothing.
  EXPECT_EQ(outcome_of(room_with(toll, top + "@.c..x...G\n##########")), "trap");
  EXPECT_EQ(outcome_of(room_with(toll, top + "@.c..x...G\n###.######")), "proved");
}

TEST(PlatformerProof, ATeleporterKeepsToItsOtherEffects) {
  const std::string rows = "....#.....\n....#.....\n@..x#.x..G\n#.########";
  const Room priced =
      room_with(R"("role": "floor", "effects": {"teleport": true, "spend": {"coins": 1}})", rows);
  EXPECT_EQ(outcome_of(priced), "goal-unreachable");
  const Room scroll = room_with(R"("role": "item", "effects": {"teleport": true})",
                                "....#.....\n....#.....\n@..x#.x...\n##########\n####G#####");
  // The second scroll leads back to where the first one was, and then both are gone.
  const SideViewPlay played =
      play_letters(scroll, repeated("r-", 14) + repeated("l-", 14) + repeated("r-", 30));
  EXPECT_EQ(std::ranges::count(played.events, true, &StepEvents::teleported), 2);
  EXPECT_EQ(played.end.player.x, 3);
}

TEST(PlatformerProof, DoorsOfTwoColorsDoNotOpenTogether) {
  EXPECT_EQ(outcome_of(room_with(R"("role": "lock", "effects": {"open": {"coins": 1}})",
                                 "....##....\n....##....\n@.k.Lx...G\n##########")),
            "goal-unreachable");
}

TEST(PlatformerProof, ARequiredDoorMustBeOpened) {
  const std::string shrine =
      R"("role": "lock", "effects": {"open": {"keys": 1}, "required": true})";
  const Room room = room_with(shrine, "..........\n..........\nx.k@.....G\n##########");
  EXPECT_EQ(play_letters(room, repeated("r-", 40)).status, PlayStatus::playing);
  EXPECT_EQ(outcome_of(room), "proved");
}

TEST(PlatformerProof, WhatIsLostOrLeftBehindMakesATrap) {
  const std::string thief = R"("role": "hazard", "effects": {"hurt": {"keys": 1}})";
  EXPECT_EQ(outcome_of(room_with(thief, "......#...\n......#...\nx.@.k.L..G\n##########")), "trap");
  const std::string cliff = repeated("####......\n", 7);
  EXPECT_EQ(outcome_of(room_with(R"("role": "item", "effects": {"required": true})",
                                 "..........\nx.@.......\n" + cliff + "####.....G\n##########")),
            "trap");
}

TEST(PlatformerProof, AMonsterThatCanBeKilledIsNoWayOutOfAPit) {
  const std::string pit =
      "..........\n@........G\n" + repeated("####..####\n", 9) + "####e.####\n##########";
  EXPECT_EQ(outcome_of(pit), "trap");
  EXPECT_EQ(outcome_of(pit, {"physics.stomp=false"}), "proved");
}

TEST(PlatformerProof, ASuspectedTrapWithNoWayInFoundIsUnproved) {
  // No jump from under the low roof clears the lava, but a flight in the open would.
  const std::string rows = "################\nG@..............\n###~~~~~~##..###\n" +
                           repeated("###########..###\n", 8) + "################";
  const Proof proof = prove(room_with(toll, rows), {20'000'000});
  EXPECT_EQ(proof.verdict, Verdict::unproved);
  EXPECT_THAT(proof.unproved_reason, HasSubstr("a player at 11,10 may be trapped"));
}

TEST(PlatformerProof, ADrainIsAWayOutOnlyWhereNothingHeals) {
  const std::string spa = R"("role": "floor", "effects": {"gain": {"health": 30}})";
  const std::vector<std::string> hunger{R"(resources.health={"start": 60, "cap": 60, "drain": 1})"};
  const auto with_pit_of = [&](const std::string& row) {
    return outcome_of(room_with(spa, "@x.....G\n" + repeated(row + "\n", 7) + "########", hunger));
  };
  EXPECT_EQ(with_pit_of("###.####"), "proved");
  EXPECT_EQ(with_pit_of("###x####"), "unproved");
}

TEST(PlatformerProof, ATeleporterAtTheBottomOfAPitIsAWayOut) {
  EXPECT_EQ(outcome_of("..........\n@.....T..G\n" + repeated("###.######\n", 8) +
                       "###T######\n##########"),
            "proved");
}

TEST(PlatformerProof, EveryGoalMustBeReached) {
  const Proof buried = prove(
      room_with(toll, "..........\n..........\n@........G\n##########\n####G#####\n##########"),
      {20'000'000});
  ASSERT_EQ(buried.faults.size(), 1);
  EXPECT_EQ(buried.faults[0].code, "goal-unreachable");
  EXPECT_EQ(buried.faults[0].cell, (Cell{4, 4}));
  const Proof two = prove(room_with(toll, "G.........\nG...@....G\n##########"), {20'000'000});
  EXPECT_EQ(two.verdict, Verdict::proved);
  EXPECT_EQ(two.replays.size(), 2);
}

TEST(PlatformerProof, AnItemMayBeHadFromAnyStart) {
  EXPECT_EQ(outcome_of(".....#.....\n.....#.....\n@.c.G#@.c.G\n###########"), "proved");
}

TEST(PlatformerProof, ManyKeysAndDoorsDoNotBlowUpTheSearch) {
  const std::string wall = repeated(".", 22) + repeated("#.", 20) + ".\n";
  const std::string floor = "@" + repeated("k", 20) + "." + repeated("L.", 20) + "G\n";
  EXPECT_EQ(outcome_of(wall + wall + floor + repeated("#", 63)), "proved");
}

TEST(PlatformerProof, ManyClosetsDoNotBlowUpTheSearch) {
  const auto outcome_with = [](int keys, char last, int depth = 1) {
    const std::string before(22, '#');
    const std::string hall = "@" + repeated("k", keys) + repeated(".", 81 - keys) + "G\n";
    const std::string shafts = before + repeated(".##", 20) + "#\n";
    return outcome_of(room_with(R"("role": "item", "effects": {"required": true})",
                                repeated(repeated(".", 83) + "\n", 3) + hall + before +
                                    repeated("L##", 20) + "#\n" + repeated(shafts, depth - 1) +
                                    before + repeated("c##", 19) + last + "###\n" +
                                    repeated("#", 83)));
  };
  EXPECT_EQ(outcome_with(20, 'c'), "proved");
  EXPECT_EQ(outcome_with(20, 'x'), "proved");
  EXPECT_EQ(outcome_with(3, 'x'), "trap");
  EXPECT_EQ(outcome_with(20, 'c', 9), "trap");
}

TEST(PlatformerProof, FirstAndLastGroundLieUnderTheRoof) {
  const Workspace workspace;
  const std::string flags =
      " --config platformer --set input.start=first_ground --set input.goal=last_ground";
  const std::string inside = repeated("#......#.....#\n", 4) + "##############\n";
  workspace.write("flat.txt", "..............\n..............\n##############\n" + inside);
  workspace.write("pitched.txt", "..............\n..##########..\n##.....#....##\n" + inside);
  const std::string sky = "..............\n..............\n";
  workspace.write("skylights.txt", sky + "#.#.#.##.#.#.#\n" + inside);
  workspace.write("planks.txt", sky + "==============\n" + inside);
  workspace.write("pits.txt",
                  sky + "##############\n" + repeated("#......#.....#\n", 4) + "##...#####..##\n");
  for (const std::string name :
       {"flat.txt", "pitched.txt", "skylights.txt", "planks.txt", "pits.txt"}) {
    const std::string rows =
        workspace.roomsmith(fmt::format("export {}{} --out -", name, flags)).out;
    EXPECT_THAT(rows, HasSubstr("#@.....#....G#")) << name;
  }
  EXPECT_THAT(
      workspace.roomsmith("check flat.txt" + flags).out,
      HasSubstr("goal-unreachable: no jump leads from the start at 1,6 to the goal at 12,6"));
}

TEST(PlatformerProof, AgreesWithBruteForceOnEveryEffect) {
  const ProofAgreement agreement = compare_platformer_proofs(side_view_of_any_effects, 100);
  EXPECT_EQ(agreement.first_disagreement, "");
  EXPECT_GE(agreement.proved, 15);
  EXPECT_LE(agreement.unproved_though_sound, agreement.proved / 7);
  EXPECT_GE(agreement.faults.at("trap"), 5);
}

TEST(PlatformerProof, AgreesWithBruteForceOnClosets) {
  const ProofAgreement agreement = compare_platformer_proofs(hall_of_dead_ends, 20);
  EXPECT_EQ(agreement.first_disagreement, "");
  EXPECT_GE(agreement.proved, 2);
  EXPECT_GE(agreement.faults.at("trap"), 2);
}

}  // namespace
}  // namespace roomsmith::test
