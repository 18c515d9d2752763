#include <fmt/format.h>
#include <gtest/gtest.h>
#include <tbb/parallel_for.h>

#include <set>

#include "core/running_statistics.h"
#include "input/rooms/room_files.h"
#include "tests/support/costs.h"
#include "tests/support/measurements/kinds.h"
#include "tests/support/measurements/pieces.h"
#include "tests/support/piece_referee.h"

namespace roomsmith::test {
namespace {

std::vector<Room> rooms_at(const std::string& path, const Config& config) {
  std::vector<Room> rooms;
  for (const auto& [label, room] : read_all_rooms({path}, config)) rooms.push_back(room);
  return rooms;
}

int count_of_role(const Room& room, TileRole role) {
  return static_cast<int>(std::ranges::count(
      room.where([&](Cell cell) { return room.role(cell) == role; }).values(), 1));
}

int count_of_glyph(const std::vector<Room>& rooms, char glyph) {
  int64_t count = 0;
  for (const Room& room : rooms) count += std::ranges::count(join(room.rows(), ""), glyph);
  return static_cast<int>(count);
}

double per_column(const std::vector<Room>& rooms, char glyph) {
  double columns = 0;
  for (const Room& room : rooms) columns += room.size().width;
  return count_of_glyph(rooms, glyph) / columns;
}

TEST(Roguelite, IsVariedAndQuick) {
  const Workspace workspace;
  ASSERT_EQ(workspace.shell(timed("two") + "run --config roguelite --threads 2 --out a").status, 0);
  cost_of(workspace, "two");
  EXPECT_EQ(workspace.roomsmith("check a/rooms").out, "100 proved\n");
  std::map<std::string, int> rooms;
  for (const Room& room : rooms_at(workspace.path("a/rooms"), config_of({"roguelite"}))) {
    const int enemies = count_of_role(room, TileRole::enemy);
    rooms["no enemy"] += enemies == 0 ? 1 : 0;
    rooms["four or more enemies"] += enemies >= 4 ? 1 : 0;
    rooms["at most one item"] += count_of_role(room, TileRole::item) <= 1 ? 1 : 0;
    rooms["hazards"] += count_of_role(room, TileRole::hazard) > 0 ? 1 : 0;
  }
  std::vector<double> difficulties;
  for (const auto& [name, text] : workspace.files("a/rooms")) {
    if (!name.ends_with(".json")) continue;
    const JsonNode room = JsonNode::parse(text, name);
    rooms["no symmetry"] += room["origin"]["symmetry"].text() == "none" ? 1 : 0;
    difficulties.push_back(room["playtest"]["measures"]["difficulty"].number());
  }
  for (const auto& [what, count] : rooms) {
    fmt::print("{}: {}\n", what, count);
    EXPECT_GE(count, what == "hazards" ? 10 : what == "no symmetry" ? 20 : 15);
  }
  std::ranges::sort(difficulties);
  fmt::print("difficulty: {:.2f} to {:.2f}\n", difficulties.at(10), difficulties.at(89));
  EXPECT_GE(difficulties.at(89) - difficulties.at(10), 0.5);

  for (const int threads : {1, 5}) {
    const std::string out = std::to_string(threads);
    workspace.roomsmith(fmt::format("run --config roguelite --threads {0} --out {0}", out));
    auto files = workspace.files(out);
    files["run.json"] = workspace.read("a/run.json");  // the only file that holds a time
    EXPECT_TRUE(files == workspace.files("a")) << threads;
  }
}

TEST(Roguelite, EachKindAgainstFiltering) {
  const Config config = config_of({"roguelite"});
  std::map<std::string, int> wins;
  std::map<std::string, std::array<RunningStatistics, 2>> means;
  for (int seed = 0; seed < 5; ++seed) {
    const Workspace workspace;
    std::map<std::string, std::array<RunningStatistics, 2>> scores;
    for (const int way : {0, 1}) {
      workspace.roomsmith(fmt::format("run --config roguelite --seed {} --out {} {}", seed, way,
                                      way == 0 ? "" : "--no-feedback"));
      const Finished replay = workspace.roomsmith(fmt::format(
          "playtest {}/rooms --config roguelite --seed 4242 --episodes 48 --json", way));
      for (const JsonNode& room : replay.lines())
        scores[room["kind"].text()][way].add(room["engagement"].number());
    }
    for (const auto& [kind, score] : scores) {
      wins[kind] += score[0].mean > score[1].mean ? 1 : 0;
      for (const int way : {0, 1}) means[kind][way].add(score[way].mean);
    }
    std::vector<Room> puzzles = rooms_at(workspace.path("0/rooms"), config);
    std::erase_if(puzzles, [](const Room& room) {
      return room.kind_name != "ice" && room.kind_name != "blocks";
    });
    EXPECT_GE(puzzles.size(), 16);
    EXPECT_EQ(pairs_solved_alike(puzzles), 0);
  }
  for (const RoomKind& kind : config.kinds) {
    fmt::print("{}: {:.3f} against {:.3f}, and better on {} of 5 seeds\n", kind.name,
               means[kind.name][0].mean, means[kind.name][1].mean, wins[kind.name]);
    // docs/figures.md says that the other kinds gain less than they vary between seeds.
    const std::set<std::string> gaining_kinds{"fight", "ice", "maze", "quiet"};
    EXPECT_TRUE(!gaining_kinds.contains(kind.name) || wins[kind.name] >= 4) << kind.name;
    EXPECT_GT(means[kind.name][0].mean, means[kind.name][1].mean - 0.01) << kind.name;
  }
}

TEST(Roguelite, HasNothingIdleOrBroken) {
  const Config config = config_of({"roguelite", "seed=9101"});
  size_t rooms = 0;
  for (const RoomKind& kind : config.kinds) {
    const std::vector<GenerationResult> all =
        rooms_and_mutants(*kind.config, static_cast<int>(10 * as_number(kind.weight)));
    rooms += all.size();
    tbb::parallel_for(size_t{0}, all.size(), [&](size_t i) {
      ASSERT_TRUE(all[i].room) << kind.name;
      const Room& room = *all[i].room;
      EXPECT_EQ(idle_part(room) + piece_objection(room, all[i].origin.pieces, *kind.config), "")
          << "\n"
          << join(room.rows(), "\n");
    });
  }
  fmt::print("{} rooms, of which 1000 are fresh\n", rooms);
}

TEST(Pieces, AndObjectsStayWhole) {
  for (const char* generator : {"scatter", "cave", "wfc", "maze"}) {
    EXPECT_EQ(first_broken_piece(generator, 1000), "") << generator;
    EXPECT_EQ(first_broken_statue(generator, 1000), "") << generator;
  }
}

TEST(Pieces, OfPuzzlesStayWhole) {
  EXPECT_EQ(first_broken_piece(config_of({"roguelite"}).of_kind("ice"), 1000), "");
}

TEST(Mario, HasWholePipesAndItsCoins) {
  if (shared_data("mario").empty()) GTEST_SKIP() << "../shared/data is absent";
  const Config config =
      config_of({project_file("tests/games/mario.json"), "wfc.examples=" + shared_data("mario"),
                 "wfc.contents=true", "room.width=100", "room.height=14",
                 R"(tables.generator={"scatter": 0, "cave": 0, "wfc": 1})"});
  const std::vector<Room> examples = rooms_at(shared_data("mario"), config);
  const std::vector<Room> levels = generate(config, 200);
  EXPECT_EQ(levels.size(), 200);
  for (const Room& level : levels) EXPECT_EQ(pipe_objection(level.rows()), "");
  for (const char glyph : {'o', 'E', '<'}) {
    fmt::print("{} in each column: {:.3f}, and {:.3f} in the examples\n", glyph,
               per_column(levels, glyph), per_column(examples, glyph));
  }
  EXPECT_GE(count_of_glyph(levels, '<'), 100);
  EXPECT_LT(std::abs(std::log2(per_column(levels, 'o') / per_column(examples, 'o'))), 1);
}

}  // namespace
}  // namespace roomsmith::test
