#include "sim/topdown/prove.h"

#include <gmock/gmock.h>

#include "tests/support/claims.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string relic =
    R"(tiles.relic={"glyph": "*", "role": "item", "effects": {"required": true}})";

Proof prove(const std::string& text, const std::vector<std::string>& layers = {},
            const std::vector<std::string>& allowed = {}) {
  return prove(draw(text, config_of(layers)), {1'000'000, allowed});
}

// "code x,y" for each fault.
std::vector<std::string> faults(const Proof& proof) {
  std::vector<std::string> faults;
  faults.reserve(proof.faults.size());
  for (const Fault& fault : proof.faults) {
    faults.push_back(fmt::format("{} {},{}", fault.code, fault.cell.x, fault.cell.y));
  }
  return faults;
}

TEST(Prove, ASoundRoomWithGatesIsProved) {
  EXPECT_EQ(prove(R"(
      ####D####
      #k.O..#b#
      D..O..#L#
      ##......D
      #cr.^^..#
      #########)")
                .verdict,
            Verdict::proved);
}

TEST(Prove, AKeySpentOnTheWrongLock) {
  const Proof proof = prove(R"(
      #######
      #cL.L*#
      ###k###
      ###@..D
      #######)",
                            {relic});
  ASSERT_THAT(faults(proof), ElementsAre("soft-lock 2,1"));
  EXPECT_THAT(proof.faults[0].moves, ElementsAre(Side::north, Side::north, Side::west));
  EXPECT_THAT(proof.faults[0].message,
              HasSubstr("go north 2, west 1: after paying for the lock at 2,1"));
}

TEST(Prove, ARoomThatStrandsFromOneDoorOnly) {
  const Proof proof = prove(R"(
      #########
      #cL.#####
      D.k.L.k.D
      #########)",
                            {}, {"door-cut-off"});
  ASSERT_THAT(faults(proof), ElementsAre("soft-lock 2,1"));
  EXPECT_THAT(proof.faults[0].message, HasSubstr("from the west door"));
}

TEST(Prove, ADoorCutOffWithoutABomb) {
  EXPECT_THAT(faults(prove(R"(
      ###D#####
      #.....#.#
      D.....r.D
      #########)")),
              ElementsAre("door-cut-off 8,2"));
}

TEST(Prove, AHazardAtAnEntrance) {
  EXPECT_THAT(faults(prove(R"(
      ###D###
      #.....#
      D^....D
      #######)")),
              ElementsAre("door-blocked 0,2", "danger-at-door 1,2", "door-cut-off 0,2"));
}

TEST(Prove, AStartBehindALockWithNoKey) {
  const std::string room = "#######\n#@L.k.D\n#######";
  EXPECT_THAT(faults(prove(room)), ElementsAre("door-cut-off 6,1", "item-unreachable 4,1"));
  EXPECT_THAT(faults(prove(room, {}, {"door-cut-off", "item-unreachable"})),
              ElementsAre("no-way-out 1,1"));
  EXPECT_THAT(faults(prove(room, {"resources.keys.start=1"}, {"door-cut-off"})), IsEmpty());
}

TEST(Prove, ListsEveryFault) {
  const std::string ogre = R"(tiles.ogre={"glyph": "g", "role": "enemy"})";
  EXPECT_THAT(faults(prove("###D###\n#..g#c#\nD...#.#\n#######", {ogre})),
              ElementsAre("danger-at-door 3,1", "floor-sealed 5,1", "item-unreachable 5,1"));
  EXPECT_THAT(faults(prove("#####\n#...#\n#####")), ElementsAre("no-door 0,0"));
}

TEST(Prove, EachItemNeedsOnlySomeOrderOfSpending) {
  EXPECT_EQ(prove("###D###\n#cL.Lc#\n###k###\n###.###\n###D###").verdict, Verdict::proved);
  EXPECT_THAT(faults(prove("##########\nD.k.@#####\n####LLc###\n##########")),
              ElementsAre("item-unreachable 6,2"));
}

TEST(Prove, AvoidableDamageIsNoSoftLockButDeadlyDamageBlocks) {
  EXPECT_EQ(prove("###########\nD.@^^^^^c##\n###########").verdict, Verdict::proved);
  EXPECT_THAT(faults(prove("###########\nD.@^^^^^^c#\n###########")),
              ElementsAre("item-unreachable 9,1"));
}

TEST(Prove, UnderHungerOneRouteMustSurvive) {
  const std::vector<std::string> game{project_file("tests/games/hunger.json"),
                                      "resources.belly.start=5"};
  EXPECT_EQ(prove("##########\nD...%...SD\n##########\n", game).faults.size(), 0);
  EXPECT_THAT(faults(prove("##########\nD.%......D\n##########", game)),
              ElementsAre("no-way-out 9,1"));
}

TEST(Prove, ATeleporterJoinsFloorAndCanTrap) {
  const std::string pad =
      R"(tiles.pad={"glyph": "T", "role": "floor", "effects": {"teleport": true}})";
  EXPECT_EQ(prove("#########\nD.T#c.T.D\n#########", {pad}).verdict, Verdict::proved);
  EXPECT_THAT(faults(prove("#######\nD.@T#T#\n#######", {pad})), ElementsAre("soft-lock 5,1"));
}

TEST(Prove, OutOfBudgetIsUnprovedNeverProved) {
  const Room room = draw("###D###\n#k..Lc#\nD...###\n#######");
  EXPECT_EQ(prove(room, {5}).verdict, Verdict::unproved);
}

TEST(Prove, AgreesWithBruteForce) { EXPECT_GE(expect_check_agrees_with_brute_force(1000), 100); }

}  // namespace
}  // namespace roomsmith::test
