#include <gmock/gmock.h>

#include "core/grid/grid_search.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

const std::string room_with_a_key = R"(
    #########
    D..#..k.D
    #..#.##.#
    #c...#c.#
    #########)";

double by_formula(const std::string& formula) {
  return measured(room_with_a_key, "own", {"measures.own=" + formula});
}

TEST(CustomMeasures, AreFormulasOverOtherMeasuresInAnyOrder) {
  const std::string measures = R"(measures={"a": "2 * z", "z": "count.coin + runner.completion"})";
  EXPECT_EQ(measured(room_with_a_key, "a", {measures}), 6);
  EXPECT_EQ(measured(room_with_a_key, "engagement", {measures, "engagement.formula=a + 1"}), 7);
}

TEST(CustomMeasures, GiveDistancesAndSharesOfTiles) {
  EXPECT_EQ(by_formula("distance.key.coin"), 4);
  EXPECT_EQ(by_formula("distance.door.key"), 2);
  EXPECT_EQ(by_formula("distance.door.door"), 12);
  EXPECT_EQ(by_formula("distance.key.wall"), 1);
  EXPECT_EQ(by_formula("distance.key.bomb"), 0);
  EXPECT_DOUBLE_EQ(by_formula("share.coin"), 2.0 / 21);
  EXPECT_DOUBLE_EQ(by_formula("steps_per_length * length"), by_formula("steps"));
}

TEST(CustomMeasures, MistakesAreNamed) {
  const auto refused = [](const std::string& setting) {
    return refusal([&] { config_of({setting}); });
  };
  EXPECT_THAT(refused(R"(measures={"a": "b", "b": "a"})"), HasSubstr("a uses b uses a"));
  EXPECT_THAT(refused("measures.loot=1"), HasSubstr("measures.loot: is the name of a built-in"));
  EXPECT_THAT(refused(R"(measures={"my own": "1"})"), HasSubstr("formulas cannot use this name"));
  EXPECT_THAT(refused("measures.a=pikup"), HasSubstr(R"(did you mean "pickup")"));
  EXPECT_THAT(refused("measures.a=distance.door.kye"), HasSubstr(R"(there is no tile "kye")"));
  EXPECT_THAT(refused("measures.a=distance.door"), HasSubstr("needs two tiles"));
  EXPECT_THAT(refused("judge=./game"), HasSubstr("a config never names a command"));
}

TEST(CustomMeasures, SteerARunAsBuiltInOnesDo) {
  const Config config = config_of({R"({
      "measures": {"trek": "distance.door.key + distance.key.coin"},
      "targets": {"trek": [10, 99]}, "archive": {"measures": ["trek", "share.pit"]},
      "engagement": {"terms": {"trek": {"curve": [[0, 0], [20, 1]]}}},
      "feedback": {"rules": [{"when": "trek > 0", "set": "tables.contents.key", "to": "weight"}]},
      "run": {"batches": 3, "batch_size": 100, "keep": 10}})"});
  const KeptRoomsAndHistory result = run(config);
  ASSERT_EQ(result.kept.size(), 10);
  for (const double trek : values_of(play(kept_rooms(result), config), config, "trek"))
    EXPECT_GE(trek, 10);
  EXPECT_EQ(result.history[0].firings.size(), 1);
}

TEST(LongestPath, IsWhatASearchFromEveryCellFinds) {
  for (const char* size :
       {R"(room={"width": 9, "height": 7})", R"(room={"width": 17, "height": 11})"}) {
    const Config config = config_of({size, "playtest.enabled=false"});
    const std::vector<Room> rooms = generate(config, 150);
    const std::vector<double> found = values_of(play(rooms, config), config, "longest_path");
    for (size_t i = 0; i < rooms.size(); ++i) {
      const Mask open = rooms[i].where([&](Cell cell) { return rooms[i].behavior(cell).walkable; });
      int longest = 0;
      for (const Cell cell : open.cells()) {
        if (open[cell])
          longest = std::max(longest, std::ranges::max(grid_distances(open, {cell}).values()));
      }
      EXPECT_EQ(found[i], longest) << join(rooms[i].rows(), "\n");
    }
  }
}

class MeasureTables : public testing::Test, public Workspace {
 protected:
  // The cells hold no commas here.
  std::vector<std::map<std::string, std::string>> rows_of(const std::string& file) const {
    std::istringstream text(read(file));
    std::vector<std::string> header;
    std::vector<std::map<std::string, std::string>> rows;
    for (std::string line; std::getline(text, line);) {
      std::istringstream cells(line + ",");
      std::vector<std::string> row;
      for (std::string cell; std::getline(cells, cell, ',');) row.push_back(cell);
      if (header.empty()) {
        header = row;
        continue;
      }
      EXPECT_EQ(row.size(), header.size());
      rows.emplace_back();
      for (size_t i = 0; i < row.size(); ++i) rows.back()[header[i]] = row[i];
    }
    return rows;
  }
};

TEST_F(MeasureTables, HaveWhatPlaytestPrintsAndKeepNamesAsText) {
  write("=1+1.txt", "#######\nD.c.c.D\n#.....#\n#..e..#\n#######\n");
  const std::string flags = " '=1+1.txt' --set measures.twice=2*count.coin ";
  ASSERT_EQ(roomsmith("export --format csv --out t" + flags).status, 0);
  const auto rows = rows_of("t/rooms.csv");
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(rows[0].at("room"), "'=1+1.txt");
  EXPECT_EQ(rows[0].at("twice"), "4");
  EXPECT_EQ(rows[0].at("count.coin"), "2");
  const JsonNode played = roomsmith("playtest --json" + flags).lines().at(0);
  EXPECT_EQ(rows[0].at("runner.steps"), played["personas"]["runner"]["steps"].dump());
  for (const JsonNode& measure : played["measures"].members())
    EXPECT_EQ(rows[0].at(measure.key()), measure.dump());
}

TEST_F(MeasureTables, CoverEveryRoomThatARunLogged) {
  ASSERT_EQ(roomsmith("run --batches 3 --batch-size 30 --keep 5 --log --out r").status, 0);
  ASSERT_EQ(roomsmith("export r/tried --format csv --out t").status, 0);
  const auto rows = rows_of("t/rooms.csv");
  EXPECT_EQ(rows.size(), 90);
  EXPECT_EQ(rows[0].at("engagement"),
            roomsmith("export r/tried --out -").lines().at(0)["playtest"]["engagement"].dump());
  EXPECT_EQ(roomsmith("export r --out -").lines().size(), 5);
}

TEST_F(MeasureTables, FollowAChangedFormulaAndLeaveOutWhatWasNotMeasured) {
  roomsmith(
      "run --batches 1 --batch-size 20 --keep 1 --no-playtest --set measures.width=1 --out r");
  ASSERT_EQ(roomsmith("export r --format csv --set measures.width=2*length --out t").status, 0);
  const auto row = rows_of("t/rooms.csv").at(0);
  EXPECT_EQ(row.at("width"), "17");
  EXPECT_EQ(row.at("measures.width"), "34");
  EXPECT_EQ(row.at("difficulty"), "");
}

TEST_F(MeasureTables, OfAnOlderRunAreComparedOnlyOnWhatBothRunsHave) {
  roomsmith("run --batches 1 --batch-size 20 --keep 5 --out new");
  const Finished result =
      roomsmith(fmt::format("compare {} new --all", project_file("tests/formats/1/run")));
  EXPECT_THAT(result.out,
              testing::AllOf(HasSubstr("openness"), testing::Not(HasSubstr("longest_path"))));
}

}  // namespace
}  // namespace roomsmith::test
