#include "sim/topdown/proof/prove.h"

#include <gmock/gmock.h>

#include "tests/support/brute_force/random_rooms.h"
#include "tests/support/brute_force/topdown_agreement.h"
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
  EXPECT_THAT(proof.faults[0].moves, ElementsAre("north", "north", "west"));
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

const std::string required_switch =
    R"(tiles.switch={"glyph": "S", "role": "floor", "effects": {"required": true}})";

TEST(Prove, AThiefOfKeysStrands) {
  const std::string thief =
      R"(tiles.thief={"glyph": "x", "role": "hazard", "effects": {"hurt": {"keys": 1}}})";
  const Proof proof = prove(R"(
      #########
      D..@.k..D
      #x###L###
      #####S###
      #########)",
                            {required_switch, thief});
  ASSERT_THAT(faults(proof), ElementsAre("soft-lock 1,2"));
  EXPECT_THAT(proof.faults[0].message,
              HasSubstr("go east 2, west 4, south 1: after being robbed by the thief at 1,2"));
}

TEST(Prove, WastedHealthStrandsWhereHealthIsAPrice) {
  const std::string altar = R"(tiles.altar={"glyph": "A", "role": "lock",
      "effects": {"open": {"health": 4}, "required": true}})";
  EXPECT_THAT(faults(prove("#######\nD.@..A#\n###^###\n#######", {altar})),
              ElementsAre("soft-lock 3,2"));
}

TEST(Prove, AnItemThatTeleportsIsHadByWhoeverStepsOnIt) {
  const std::string scroll =
      R"(tiles.scroll={"glyph": "I", "role": "item", "effects": {"teleport": true}})";
  const Proof proof = prove(R"(
      #######
      D.....D
      #.#I#.#
      #I#I#.#
      #######)",
                            {scroll});
  EXPECT_THAT(faults(proof), IsEmpty());
  // Landing on one does not take it, and nobody can step off this one and on again.
  EXPECT_THAT(faults(prove("#######\nD.@I#I#\n#######", {scroll}, {"soft-lock"})),
              ElementsAre("item-unreachable 5,1"));
  // Once taken, it is floor on the way to the other door.
  EXPECT_THAT(faults(prove("########\nD.@.I..D\n###I####\n########", {scroll}, {"soft-lock"})),
              IsEmpty());
}

TEST(Prove, AnEnemyThatNeverGivesWayIsAWall) {
  const auto verdict_with = [](const std::string& enemy) {
    return faults(
        prove(R"(
        ###########
        #....#....#
        D....Z....D
        #....#....#
        ###########)",
              {R"(tiles.statue={"glyph": "Z", "role": "enemy", "enemy": )" + enemy + "}"}));
  };
  const auto cut_off = ElementsAre("door-cut-off 0,2", "door-cut-off 10,2");
  EXPECT_THAT(verdict_with(R"({"killable": false, "speed": 0, "touch": true})"), cut_off);
  EXPECT_THAT(verdict_with(R"({"killable": false, "tree": {"do": "shoot"}})"), cut_off);
  EXPECT_THAT(verdict_with(R"({"killable": false, "senses": {"sight": 0, "hearing": 0}})"),
              cut_off);
  EXPECT_THAT(verdict_with(R"({"speed": 0, "touch": true, "damage": 6})"), cut_off);
  const auto turret_that_chases_if = [&](const std::string& condition) {
    return verdict_with(R"({"killable": false, "machine": {"start": "a", "states": {
        "b": {"do": "chase"}, "a": {"do": "shoot", "transitions": [{"to": "b", "if": )" +
                        condition + "}]}}}}");
  };
  EXPECT_THAT(turret_that_chases_if(R"({"all": ["sees", {"not": "health"}]})"), cut_off);
  EXPECT_THAT(turret_that_chases_if(R"("was_hit")"), IsEmpty());
  EXPECT_THAT(verdict_with(R"({"speed": 0, "touch": true, "damage": 5})"), IsEmpty());
  EXPECT_THAT(verdict_with(R"({"killable": false})"), IsEmpty());
  EXPECT_THAT(verdict_with(R"({"killable": false, "speed": 0, "friendly": true})"), IsEmpty());
}

TEST(Prove, ASoleDoorDoesNotWaitForAVisitToAStatue) {
  const Config config = config_of(
      {R"(tiles.statue={"glyph": "Z", "role": "enemy", "enemy": {"killable": false, "speed": 0}})"});
  const Room room = draw("#########\nD......Z#\n#########", config);
  EXPECT_EQ(prove(room, {100'000}).verdict, Verdict::proved);
  EXPECT_EQ(mean(play({room}, config), config, "completion"), 1);
}

// A hall with the `top` row of things in it, and a row of pockets below, each given from the top.
std::string hall_with_pockets(const std::string& top, const std::vector<std::string>& amounts) {
  const size_t width = 2 * std::max(top.size(), amounts.size()) + 3;
  const size_t depth = std::ranges::max(amounts, {}, &std::string::size).size();
  Rows rows(4 + depth, std::string(width, '#'));
  rows[1].replace(1, width - 2, width - 2, '.');
  rows[2] = "D" + std::string(width - 2, '.') + "D";
  for (size_t i = 0; i < top.size(); ++i) rows[1][2 + 2 * i] = top[i];
  for (size_t i = 0; i < amounts.size(); ++i) {
    for (size_t y = 0; y < amounts[i].size(); ++y) rows[3 + y][2 + 2 * i] = amounts[i][y];
  }
  return join(rows, "\n");
}

// The codes of the faults, or the verdict when there are none.
std::string outcome_with(const std::string& top, const std::string& pocket,
                         const std::string& last_pocket, std::vector<std::string> layers = {}) {
  std::vector<std::string> amounts(19, pocket);
  amounts.push_back(last_pocket);
  layers.push_back(required_switch);
  const Proof proof = prove(draw(hall_with_pockets(top, amounts), config_of(layers)), {10'000'000});
  std::set<std::string> codes;
  for (const Fault& fault : proof.faults) {
    codes.insert(fault.code);
    EXPECT_EQ(fault.moves.empty(), fault.code != "soft-lock");
  }
  return codes.empty() ? std::string(name_of(proof.verdict))
                       : join(std::vector(codes.begin(), codes.end()));
}

TEST(Prove, InterchangeableKeysAndLocksDoNotBlowUpTheSearch) {
  const std::string keys(20, 'k');
  EXPECT_EQ(outcome_with(keys, "Lc", "LS"), "proved");
  EXPECT_EQ(outcome_with(keys, "LS", "LS"), "proved");
  EXPECT_EQ(outcome_with("k", "Lk", "LS"), "proved");
  EXPECT_EQ(outcome_with(keys.substr(1), "Lc", "LS"), "soft-lock");
  EXPECT_EQ(outcome_with(keys.substr(1), "LS", "LS"), "no-way-out");
  EXPECT_EQ(outcome_with("kkkkk", "LLLLLc", "LLLLLLc"), "item-unreachable");
  EXPECT_EQ(outcome_with(keys, "Lc", "LS", {"resources.keys.cap=3"}), "soft-lock");
}

TEST(Prove, InterchangeableHeartsAndSpikesDoNotBlowUpTheSearch) {
  const std::string hearts(20, 'h');
  EXPECT_EQ(outcome_with(hearts, "^c", "^^^^^^c"), "item-unreachable");
  EXPECT_EQ(outcome_with(hearts + "k", "^h", "L^S"), "proved");
  EXPECT_EQ(outcome_with(hearts + std::string(20, 'k'), "L^c", "L^^S"), "proved");
  EXPECT_EQ(outcome_with(hearts, "^h", "^^^S"), "no-way-out");
}

TEST(Prove, InterchangeableCoinsBeforeATollDoNotBlowUpTheSearch) {
  const std::string toll =
      R"(tiles.toll={"glyph": "t", "role": "floor", "effects": {"spend": {"coins": 1}}})";
  EXPECT_EQ(outcome_with(std::string(20, 'c'), "c", "t", {toll}), "proved");
}

TEST(Prove, AgreesWithBruteForceOnKeyPuzzles) {
  const ProofAgreement agreement = compare_topdown_proofs(key_puzzle, 1000);
  EXPECT_EQ(agreement.first_disagreement, "");
  EXPECT_EQ(agreement.unproved, 0);
  EXPECT_GE(agreement.faults.at("soft-lock"), 100);
}

TEST(Prove, AgreesWithBruteForceOnEveryEffect) {
  const ProofAgreement agreement = compare_topdown_proofs(room_of_any_effects, 3000);
  EXPECT_EQ(agreement.first_disagreement, "");
  EXPECT_LE(agreement.unproved, 3);
  EXPECT_GE(agreement.proved, 300);
  for (const char* code : {"soft-lock", "item-unreachable", "door-cut-off", "no-way-out"})
    EXPECT_GE(agreement.faults.at(code), 100) << code;
}

}  // namespace
}  // namespace roomsmith::test
