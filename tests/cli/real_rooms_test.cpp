// Rooms that other people made, from the data folder beside the project.
#include <gmock/gmock.h>

#include <set>

#include "tests/support/referee.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

class RealRooms : public testing::Test, public Workspace {
 protected:
  void SetUp() override {
    if (shared_data("").empty()) GTEST_SKIP() << "../shared/data is absent";
  }
  static std::string with(const std::string& game) {
    return fmt::format(" --config {} --set wfc.examples={} ",
                       project_file("tests/games/" + game + ".json"), shared_data(game));
  }
};

TEST_F(RealRooms, TheAgentFindsTheExitsOfMiniDungeons) {
  const std::vector<Node> maps = roomsmith("playtest --json --episodes 120 " +
                                           shared_data("minidungeons") + with("minidungeons"))
                                     .lines();
  ASSERT_EQ(maps.size(), 11);
  double completion = 0;
  for (const Node& map : maps) completion += map["measures"]["completion"].number() / 11;
  fmt::print("completion: {:.3f}\n", completion);
  EXPECT_GE(completion, 0.95);
}

TEST_F(RealRooms, WfcLearnsFromMiniDungeons) {
  const Finished run = roomsmith("run --batches 2 --batch-size 150 --out r" + with("minidungeons"));
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(roomsmith("check r").out, "100 proved\n");
}

TEST_F(RealRooms, WfcLearnsFromZeldaSheetsAndFillsEverySetOfDoors) {
  const Finished run = roomsmith("run --batches 4 --out r" + with("zelda"));
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.err, testing::ContainsRegex("[0-9]+ rooms read, [0-9]+ repeated, [0-9]+ faulty"));
  const std::vector<Node> rooms = roomsmith("export r/rooms --out -").lines();
  EXPECT_EQ(rooms.size(), 200);
  std::set<std::string> door_sets;
  for (const Node& room : rooms) {
    door_sets.insert(room["doors"].dump());
    Rows rows;
    for (const Node& row : room["rows"].elements()) rows.push_back(row.text());
    for (const Cell cell : Size{11, 16}.box()) {
      char& glyph = rows[cell.y][cell.x];
      const bool in_wall = !Size{11, 16}.box().inset(2).contains(cell);
      const bool in_outer_wall = !Size{11, 16}.box().inset(1).contains(cell);
      ASSERT_TRUE(glyph == 'W' || (in_wall ? glyph == 'D' && !in_outer_wall : glyph != 'D'));
      glyph = std::string("###O....Dcc").at(std::string_view("WBIPFOSMD$k").find(glyph));
    }
    EXPECT_EQ(referee_objection(rows), "");
  }
  EXPECT_EQ(door_sets.size(), 15);
}

}  // namespace
}  // namespace roomsmith::test
