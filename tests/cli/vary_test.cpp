#include <gmock/gmock.h>

#include <set>

#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Vary : public testing::Test, public Workspace {
 protected:
  // Saves the config's first room as parent.jsonl.
  JsonNode make_parent(const std::string& config) const {
    return roomsmith("generate --count 1 --out - " + config + " | tee parent.jsonl").lines().at(0);
  }

  // Expects as many different, proved variations as were asked for.
  std::vector<JsonNode> variations(const std::string& path, int count, const std::string& config,
                                   const std::string& flags = "") const {
    const Finished made =
        roomsmith(fmt::format("vary {} --count {} {} {} --out -", path, count, config, flags));
    EXPECT_EQ(made.status, 0) << made.err;
    write("made.jsonl", made.out);
    EXPECT_EQ(roomsmith("check made.jsonl " + config).out, fmt::format("{} proved\n", count));
    std::set<std::string> layouts;
    for (const JsonNode& room : made.lines()) layouts.insert(room["rows"].dump());
    EXPECT_EQ(layouts.size(), count);
    return made.lines();
  }

  static std::vector<Cell> differences(const JsonNode& one, const JsonNode& other) {
    const std::vector<JsonNode> rows = one["rows"].elements();
    const std::vector<JsonNode> other_rows = other["rows"].elements();
    std::vector<Cell> cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
      const std::string row = rows[y].text();
      for (int x = 0; x < std::ssize(row); ++x) {
        if (row[x] != other_rows.at(y).text().at(x)) cells.push_back({x, y});
      }
    }
    return cells;
  }

  void expect_changes_only_in(CellRect region, const std::string& config) const {
    const JsonNode parent = make_parent(config);
    for (const char* distance : {"--near", "--far"}) {
      const std::string flags = fmt::format("{} --region {},{},{},{}", distance, region.corner.x,
                                            region.corner.y, region.width, region.height);
      for (const JsonNode& room : variations("parent.jsonl", 30, config, flags)) {
        const std::vector<Cell> changed = differences(parent, room);
        EXPECT_FALSE(changed.empty());
        for (const Cell cell : changed) EXPECT_TRUE(region.contains(cell)) << room["rows"].dump();
        EXPECT_EQ(room["origin"]["parent"].text(), parent["id"].text());
      }
    }
  }

  std::string refused(const std::string& arguments) const {
    const Finished result = roomsmith("vary " + arguments + " --out none");
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_FALSE(has("none"));
    return result.err;
  }
};

TEST_F(Vary, ChangesOnlyTheRegionOfATopDownRoom) {
  for (const char* seed : {"1", "2", "3"})
    expect_changes_only_in({{8, 1}, 8, 7}, fmt::format("--seed {}", seed));
}

TEST_F(Vary, ChangesOnlyTheRegionOfARoomWithSetPieces) {
  expect_changes_only_in({{0, 0}, 9, 9}, "--config roguelite --kind fight");
}

TEST_F(Vary, ChangesOnlyTheRegionOfASideViewRoom) {
  expect_changes_only_in({{10, 0}, 12, 12}, "--config platformer");
}

TEST_F(Vary, GoesFurtherWhenFarAndKeepsTheDoors) {
  const JsonNode parent = make_parent("");
  const auto cells_changed = [&](const char* distance) {
    size_t total = 0;
    for (const JsonNode& room : variations("parent.jsonl", 20, "", distance)) {
      EXPECT_EQ(room["doors"].dump(), parent["doors"].dump());
      total += differences(parent, room).size();
    }
    return total;
  };
  EXPECT_GT(cells_changed("--far"), 2 * cells_changed("--near"));
}

TEST_F(Vary, GivesTheSameRoomsOnAnyThreadCountAndOthersForAnotherSeed) {
  make_parent("");
  const std::string rooms = roomsmith("vary parent.jsonl --threads 1 --out -").out;
  EXPECT_EQ(std::ranges::count(rooms, '\n'), 20);
  EXPECT_EQ(roomsmith("vary parent.jsonl --threads 3 --out -").out, rooms);
  EXPECT_NE(roomsmith("vary parent.jsonl --seed 1 --out -").out, rooms);
}

TEST_F(Vary, TakesADrawnRoomOfAnySize) {
  write("room.txt", "#####D#####\n#.c.....O.#\n#...e...O.#\n#.........D\n#.##....h.#\n###########");
  for (const JsonNode& room : variations("room.txt", 10, "", "--far"))
    EXPECT_EQ(room["rows"].elements().at(0).text(), "#####D#####");
  EXPECT_EQ(roomsmith("vary room.txt --count 2 --format txt --out made").out,
            "Wrote 2 rooms to made\n");
  EXPECT_TRUE(has("made/sheet.png"));
}

TEST_F(Vary, KeepsTheLockTheKeyAndThePrizeBehindItWhenNear) {
  write("vault.txt", R"(########D########
                        #k..........#..h#
                        #...........L...#
                        #...........#####
                        D.......a.......D
                        #...............#
                        #...............#
                        #...............#
                        ########D########)");
  for (const JsonNode& room : variations("vault.txt", 30, "")) {
    const std::string rows = room["rows"].dump();
    EXPECT_THAT(rows, AllOf(HasSubstr("L"), HasSubstr("k"), HasSubstr("h"), HasSubstr("a")));
  }
  for (const JsonNode& room : roomsmith("playtest made.jsonl --json").lines())
    EXPECT_GT(room["measures"]["guarded"].number(), 0);
}

TEST_F(Vary, LeavesAPuzzleNearlyAsLong) {
  const std::string config = "--config roguelite --kind ice";
  make_parent(config);
  const auto solution_lengths = [&](const std::string& path) {
    std::vector<double> lengths;
    for (const JsonNode& room :
         roomsmith(fmt::format("playtest --json {} {}", path, config)).lines())
      lengths.push_back(room["measures"]["solution_length"].number());
    return lengths;
  };
  const double before = solution_lengths("parent.jsonl").at(0);
  variations("parent.jsonl", 6, config);
  EXPECT_THAT(solution_lengths("made.jsonl"), testing::Each(testing::Ge(0.7 * before)));
}

TEST_F(Vary, WritesWhatItCanAndSaysWhyThatIsLess) {
  write("room.txt", "###D###\n#.....#\n#..c..#\n#.....#\n#######");
  const Finished few = roomsmith("vary room.txt --region 1,1,2,1 --count 500 --out -");
  EXPECT_EQ(few.status, 1);
  EXPECT_FALSE(few.lines().empty());
  EXPECT_THAT(few.err, AllOf(HasSubstr("of 500 variations"), HasSubstr("widen it")));
  EXPECT_THAT(roomsmith("vary room.txt --region 0,0,7,1 --out -").err, HasSubstr("always stay"));
  write("faulty.txt", "#D#####\n#...#c#\n#...###\n#.....#\n#######");
  EXPECT_THAT(roomsmith("vary faulty.txt --region 1,1,2,3 --out -").err, HasSubstr("is faulty"));
}

TEST_F(Vary, RefusesARegionThatIsNotInTheRoom) {
  make_parent("");
  EXPECT_THAT(refused("parent.jsonl --region 10,1,8,7"), HasSubstr("which is 17x9"));
  EXPECT_THAT(refused("parent.jsonl --region 1,1,0,7"), HasSubstr("holds no cell"));
  for (const char* region : {"1,1,8", "1,1,8x7", "=-1,1,8,7", "1,1,8,7,1"})
    EXPECT_THAT(refused(fmt::format("parent.jsonl --region {}", region)), HasSubstr("X,Y,W,H"));
  EXPECT_THAT(refused("parent.jsonl --count 0"), HasSubstr("--count"));
}

}  // namespace
}  // namespace roomsmith::test
