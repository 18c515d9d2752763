#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "dungeon/rooms/fitting.h"
#include "dungeon/rooms/walling_up.h"
#include "input/config/sections/dungeon_reader.h"
#include "output/rooms/room_json.h"
#include "sim/proof.h"
#include "tests/support/dungeon_referee.h"
#include "tests/support/dungeons/drawn_room.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class PlacedRooms : public testing::Test {
 protected:
  void use(const std::vector<std::string>& layers) {
    config_ = config_of(layers);
    settings_ = read_dungeon_settings(config_, *config_.tiles);
  }

  // Every room here meets the guarantee, so an objection comes from the dungeon's own proof.
  std::string objection_to(const std::string& drawing, DoorSet locked = 0) const {
    const Room room = draw(drawing, config_);
    EXPECT_EQ(prove(room, {settings_.proof_budget}).verdict, Verdict::proved) << drawing;
    return VisitProver(settings_, room.size()).objection(room, locked);
  }

  // The fewest doors that the referee can leave by, from any door of the room.
  size_t fewest_exits(const std::string& drawing, bool is_looted = false) const {
    const DrawnRoom room(Json::parse(room_json_line(draw(drawing, config_))));
    size_t fewest = SIZE_MAX;
    for (const int door : room.places_of("door"))
      fewest = std::min(fewest, exits_of(room, {door, {}, is_looted, std::nullopt}).size());
    return fewest;
  }

  Rows with_north_walled_up(const std::string& drawing) const {
    const Room before = draw(drawing, config_);
    Room room = before;
    wall_up(room, find_doors(room)[0]);
    EXPECT_FALSE(
        has_new_stub(Json::parse(room_json_line(room)), Json::parse(room_json_line(before))));
    return room.rows();
  }

  Rows fitted(const std::string& drawing, DungeonRoomKind kind) const {
    DungeonRoom placed_room{draw(drawing, config_), ""};
    const DungeonSlot slot{{}, kind};
    const std::vector<KeyResource> keys = KeyResource::all_of(*config_.tiles, settings_);
    VisitProver prover(settings_, placed_room.room.size());
    clear_for_slot(placed_room, slot, settings_);
    EXPECT_TRUE(ration_keys(placed_room, slot, keys, settings_, prover));
    EXPECT_TRUE(furnish_for_slot(placed_room, slot, keys, settings_));
    return placed_room.room.rows();
  }

  Config config_ = config_of({"mechanics"});
  DungeonSettings settings_ = read_dungeon_settings(config_, *config_.tiles);
};

TEST_F(PlacedRooms, AWalledUpDoorLeavesNoStub) {
  const std::string winding = R"(
    ###D###
    ###.###
    #^..###
    #.#####
    D.....D
    #######)";
  EXPECT_EQ(with_north_walled_up(winding),
            (Rows{"#######", "#######", "#######", "#######", "D.....D", "#######"}));
  EXPECT_EQ(with_north_walled_up(R"(
    ##DD###
    ##..###
    #O..OO#
    D.....D
    #######)"),
            (Rows{"#######", "#######", "#OOOOO#", "D.....D", "#######"}));
  EXPECT_EQ(with_north_walled_up(R"(
    ###D###
    ###.###
    ###c###
    D.....D
    #######)"),
            (Rows{"#######", "#######", "###c###", "D.....D", "#######"}));
  Room stub = draw(winding, config_);
  const Json source = Json::parse(room_json_line(stub));
  stub.grid[{3, 0}] = stub.grid[{0, 0}];
  EXPECT_TRUE(has_new_stub(Json::parse(room_json_line(stub)), source));
}

TEST_F(PlacedRooms, KeepOnlyTheKeysThatTheirLocksNeed) {
  const auto ordinary = DungeonRoomKind::ordinary;
  EXPECT_EQ(fitted("#######\n#k.k#h#\n#...#L#\nD...k.D\n#######", ordinary),
            (Rows{"#######", "#k.c#h#", "#...#L#", "D...c.D", "#######"}));
  // The player may have no bomb, so the key comes out from behind the rock.
  EXPECT_EQ(fitted("#######\n#k#.#h#\n#r#.#L#\nD.b...D\n#######", ordinary),
            (Rows{"#######", "#c#k#h#", "#r#.#L#", "D.b...D", "#######"}));
  // Whoever drops down to this key can get out only by starting again, and so without it.
  EXPECT_EQ(fitted("#######\n#k#.#h#\n#N#.#L#\n#N#.#.#\nD.....D\n#######", ordinary)[1], "#c#k#h#");
}

TEST_F(PlacedRooms, TheStartIsSafeAndATreasureRoomHoldsTreasure) {
  const std::string room = "#########\n#^.....a#\nD......k#\n#.......#\n#########";
  EXPECT_EQ(fitted(room, DungeonRoomKind::start),
            (Rows{"#########", "#.......#", "D...@..c#", "#.......#", "#########"}));
  EXPECT_EQ(fitted("#######\n#.....#\nD.....#\n#.....#\n#######", DungeonRoomKind::treasure),
            (Rows{"#######", "#..c..#", "D.cc..#", "#.....#", "#######"}));
}

TEST_F(PlacedRooms, MayHaveMechanicsThatCanBeCrossedBothWays) {
  for (const char* room : {"#######\n#.E...#\nD.###.D\n#...W.#\n#######",
                           "#######\n#######\nD.%%%.D\n#######\n#######",
                           "#######\n#.~~~##\nD.#~~.D\n#######\n#######",
                           "#######\n#.$_#R#\nD...#G#\n#.....D\n#######"}) {
    EXPECT_EQ(objection_to(room), "") << room;
    EXPECT_EQ(fewest_exits(room), 2) << room;
  }
}

TEST_F(PlacedRooms, MustLetThePlayerLeaveByTheDoorThatTheyCameIn) {
  // The bridge is gone once the player has crossed it for the relic.
  const std::string room = "#######\n#######\nD.%R%.D\n#######\n#######";
  EXPECT_THAT(objection_to(room), HasSubstr("cannot be gone through on every visit"));
  EXPECT_EQ(fewest_exits(room), 1);
}

TEST_F(PlacedRooms, MustNotCountOnWhatThePlayerMayHaveSpent) {
  const std::string own_keys = "#######\n#k###k#\nD..L..D\n#######\n#######";
  EXPECT_THAT(objection_to(own_keys), HasSubstr("nothing to spend"));
  EXPECT_EQ(fewest_exits(own_keys), 1);
  use({"mechanics", "resources.bombs.start=1"});
  EXPECT_THAT(objection_to("#######\n#######\nD..r..D\n#######\n#######"),
              HasSubstr("nothing to spend"));
  // No door opens before the relic is taken, so its key cannot be carried off.
  EXPECT_EQ(objection_to("#######\n#k#RL.#\nD.###.D\n#.....#\n#######"), "");
}

TEST_F(PlacedRooms, MustNotCountOnARockThatMayBeGone) {
  // The slide east stops at the rock, and the way south begins there.
  const std::string room = R"(
    #########
    D.~~~r~~#
    ####~####
    ####.####
    ####.####
    ####D####)";
  EXPECT_THAT(objection_to(room), HasSubstr("every visit"));
  EXPECT_EQ(fewest_exits(room), 2);
}

TEST_F(PlacedRooms, MustNotStrandThePlayerAtALockedDoor) {
  use({"mechanics", "gameplay.reset=on_leaving"});
  // The way east flips a switch, which shuts the way back.
  const std::string room = R"(
    #########
    #.ExE...#
    D.#####.D
    #..=W...#
    #########)";
  EXPECT_EQ(objection_to(room), "");
  EXPECT_THAT(objection_to(room, door_bit({{}, Side::east})), HasSubstr("soft-lock"));
}

}  // namespace
}  // namespace roomsmith::test
