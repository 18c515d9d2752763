#include <gmock/gmock.h>

#include "sim/proof.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// "code x,y" for each fault of a room in the glyphs of the preset `mechanics`.
std::vector<std::string> faults_with_mechanics(const std::string& text,
                                               std::vector<std::string> layers = {}) {
  layers.insert(layers.begin(), "mechanics");
  const Proof proof = prove(draw(text, config_of(layers)), {1'000'000});
  EXPECT_FALSE(proof.budget_exhausted);
  std::vector<std::string> faults;
  faults.reserve(proof.faults.size());
  for (const Fault& fault : proof.faults)
    faults.push_back(fmt::format("{} {},{}", fault.code, fault.cell.x, fault.cell.y));
  return faults;
}

TEST(FreeWays, CannotUseAHazardToStopARide) {
  const auto with_ice_before = [](const std::string& tile) {
    return faults_with_mechanics("######\n#@~~" + tile + "#\n###.##\n###D##",
                                 {"gameplay.exits=free"});
  };
  EXPECT_THAT(with_ice_before("#"), IsEmpty());
  EXPECT_THAT(with_ice_before("L"), IsEmpty());
  EXPECT_THAT(with_ice_before("X"), IsEmpty());
  EXPECT_THAT(with_ice_before("^"), ElementsAre("door-cut-off 3,3"));
}

TEST(FreeWays, CannotUseAGateThatHasOpenedToStopARide) {
  const std::string room = R"(
      #########
      #@x~~X~.#
      ####.####
      ####D####)";
  // The switch is flipped by the same move that starts the ride, and there is no way back over it.
  EXPECT_THAT(
      faults_with_mechanics(room, {"gameplay.exits=free", "tiles.red_switch.effects.slide=true",
                                   "tiles.red_switch.effects.used_up=true"}),
      ElementsAre("door-cut-off 4,3"));
}

TEST(FreeWays, MayBeginInAShutGate) {
  EXPECT_THAT(faults_with_mechanics("#####\n#@..D\n#####",
                                    {"gameplay.exits=free", "tiles.start.on=red_gate"}),
              IsEmpty());
}

TEST(FreeWays, LeadToAShutDoorNotEvenFromBesideIt) {
  EXPECT_THAT(
      faults_with_mechanics(
          "###1#\n#x..D\n#####",
          {"gameplay.exits=free",
           R"(tiles.red_door={"glyph": "1", "role": "door", "effects": {"open_when": "red"}})"}),
      ElementsAre("door-cut-off 3,0"));
}

TEST(FreeWays, BeginInTheDoorIfNobodyCanBePlacedInsideIt) {
  EXPECT_THAT(faults_with_mechanics("######\nD=.@.D\n######", {"gameplay.exits=free"}),
              ElementsAre("door-blocked 0,1"));
}

TEST(SealedFloor, IsNotWhatABlockCouldBridgeToFromAnyDoor) {
  const std::string room = R"(
      ########
      D@$.#.O.
      ####..O.
      #####D##)";
  EXPECT_THAT(faults_with_mechanics(room), ElementsAre("door-cut-off 5,3"));
}

TEST(SealedFloor, IsNotWhatLiesBehindATeleporterThatTurnsIntoFloor) {
  // The second teleporter can be stepped on only from the first one's tile.
  const auto with_portals = [](const std::string& becomes) {
    return faults_with_mechanics(
        "#########\nD@11#1..#\n#########",
        {R"(tiles.portal={"glyph": "1", "role": "floor", "effects": {"teleport": true)" + becomes +
         "}}"});
  };
  EXPECT_THAT(with_portals(""), ElementsAre("floor-sealed 5,1"));
  EXPECT_THAT(with_portals(R"(, "becomes": "floor")"), IsEmpty());
}

TEST(UnreachableItems, IncludeATeleporterThatCanOnlyBeArrivedOn) {
  const auto with_portals = [](const std::string& becomes) {
    return faults_with_mechanics(
        "########\n#@1#1..D\n########",
        {R"(tiles.portal={"glyph": "1", "role": "item", "effects": {"teleport": true)" + becomes +
         "}}"});
  };
  EXPECT_THAT(with_portals(""), IsEmpty());
  EXPECT_THAT(with_portals(R"(, "becomes": "floor")"), ElementsAre("item-unreachable 4,1"));
  EXPECT_THAT(with_portals(R"(, "becomes": "ice")"), ElementsAre("item-unreachable 4,1"));
}

TEST(UnreachableItems, IncludeATeleporterWhoseCellARideComesBackTo) {
  EXPECT_THAT(faults_with_mechanics("#######\n#@11..D\n#######", {R"(tiles.portal={"glyph": "1",
                  "role": "item", "effects": {"teleport": true, "becomes": "conveyor_east"}})"}),
              ElementsAre("item-unreachable 3,1"));
}

}  // namespace
}  // namespace roomsmith::test
