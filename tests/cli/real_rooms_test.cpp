// Rooms that other people made, from the data folder beside the project.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "input/agents/agent_reader.h"
#include "input/rooms/room_files.h"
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
  const std::vector<JsonNode> maps = roomsmith("playtest --json --episodes 120 " +
                                               shared_data("minidungeons") + with("minidungeons"))
                                         .lines();
  ASSERT_EQ(maps.size(), 11);
  double completion = 0;
  for (const JsonNode& map : maps) completion += map["measures"]["completion"].number() / 11;
  fmt::print("completion: {:.3f}\n", completion);
  EXPECT_GE(completion, 0.95);
}

TEST_F(RealRooms, ThePersonasDifferAmongMiniDungeonsMonsters) {
  const Config config = config_of({"minidungeons", "playtest.episodes=200"});
  const auto index_of = [&](const char* name) {
    return std::ranges::find(config.personas, name, &Persona::name) - config.personas.begin();
  };
  int as_expected = 0;
  for (const RoomWithSourceLabel& map : read_all_rooms({shared_data("minidungeons")}, config)) {
    std::vector<double> treasure(config.personas.size());
    const auto count_treasure = [&](size_t, const std::vector<EpisodeRecorder>& episodes) {
      for (const EpisodeRecorder& episode : episodes) {
        for (const Cell cell : map.room.cells()) {
          treasure[episode.persona()] += map.room.kind(cell).name == "treasure" &&
                                                 std::ranges::count(episode.route(), cell) > 0
                                             ? 1
                                             : 0;
        }
      }
    };
    const std::vector<MeasureValues> personas =
        playtest({&map.room, 1}, read_playtest_settings(config), 0, count_treasure)[0].personas;
    const auto by = [](Measure measure) {
      return [=](const MeasureValues& persona) { return persona[measure]; };
    };
    const bool collector = treasure[index_of("collector")] == std::ranges::max(treasure);
    const bool fighter =
        std::ranges::max_element(personas, {}, by(Measure::kills)) - personas.begin() ==
        index_of("fighter");
    const bool runner =
        std::ranges::min_element(personas, {}, by(Measure::steps)) - personas.begin() ==
        index_of("runner");
    fmt::print("{}: collector {}, fighter {}, runner {}; treasure {}\n",
               std::filesystem::path(map.label).stem().string(), collector, fighter, runner,
               fmt::join(treasure, " "));
    as_expected += collector && fighter && runner ? 1 : 0;
  }
  EXPECT_GE(as_expected, 8);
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
  const std::vector<JsonNode> rooms = roomsmith("export r/rooms --out -").lines();
  EXPECT_EQ(rooms.size(), 200);
  std::set<std::string> door_sets;
  for (const JsonNode& room : rooms) {
    door_sets.insert(room["doors"].dump());
    Rows rows;
    for (const JsonNode& row : room["rows"].elements()) rows.push_back(row.text());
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
