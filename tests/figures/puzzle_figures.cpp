#include <gtest/gtest.h>

#include <set>

#include "core/stopwatch.h"
#include "input/rooms/room_files.h"
#include "tests/support/measurements/puzzles.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

// Each kind of puzzle, with the setting that it needs.
constexpr std::array<std::pair<const char*, const char*>, 10> kinds_of_puzzle{
    {{"ice", "{}"},
     {"blocks", "room.counts.crate=2"},
     {"blocks", "room.counts.crate=3"},
     {"switches", "{}"},
     {"crumbling", "{}"},
     {"bridges", "{}"},
     {"conveyors", "{}"},
     {"ledges", "{}"},
     {"blocks+ice", "{}"},
     {"ice+switches", "{}"}}};

void compare_searches(const std::vector<Room>& rooms, const Config& config) {
  constexpr int turns = 5;
  SearchFigures guided;
  SearchFigures unguided;
  double ratio_of_times = 0;
  for (int turn = 0; turn < turns; ++turn) {
    unguided = measure_search(rooms, config, "");
    guided = measure_search(rooms, config, "default");
    ratio_of_times += guided.seconds / unguided.seconds / turns;
  }
  EXPECT_EQ(guided.solved, rooms.size());
  fmt::print("  expansions: {:.1f} unguided, {:.1f} guided, in {:.2f} times the time\n",
             unguided.expansions, guided.expansions, ratio_of_times);
}

double completion_in(const std::vector<Room>& rooms, const Config& config) {
  const std::vector<PlaytestResult> results = play(rooms, config);
  for (const Persona& persona : config.personas) {
    fmt::print("  {}: completion {:.3f}, steps {:.0f}\n", persona.name,
               mean(results, config, persona.name + ".completion"),
               mean(results, config, persona.name + ".steps"));
  }
  return mean(results, config, "completion");
}

TEST(Puzzles, OfEachKind) {
  for (const auto& [mechanics, setting] : kinds_of_puzzle) {
    const Config config = puzzles_of(mechanics, {setting, "seed=9001"});
    const Stopwatch stopwatch;
    const std::vector<Room> rooms = generate(config, 20);
    fmt::print("{} {}: {} rooms in {:.1f} s\n", mechanics, setting, rooms.size(),
               stopwatch.seconds());
    std::set<uint64_t> different;
    for (const Room& room : rooms) {
      different.insert(room.hash());
      EXPECT_EQ(puzzle_objection(room), "") << "\n" << join(room.rows(), "\n");
    }
    EXPECT_EQ(different.size(), 20);
    compare_searches(rooms, config);
    EXPECT_GE(completion_in(rooms, config), 0.9);
  }
}

TEST(Puzzles, OfThePresetAreSolvedByTheShippedAgent) {
  const Config config = config_of({"puzzles", "seed=9002"});
  EXPECT_GE(completion_in(generate(config, 100), config), 0.95);
}

TEST(Arenas, AreClearedByTheShippedAgent) {
  for (const char* game :
       {"{}", R"({"gameplay": {"shot_range": 0, "moves": 4}, "tiles": {"turret": null}})"}) {
    const Config config = config_of({"arena", game, "seed=9003"});
    EXPECT_GE(completion_in(generate(config, 1000), config), 0.9);
  }
}

TEST(Homesteads, MakeTheUtilityAgentAndItsCloneHappy) {
  const Workspace workspace;
  ASSERT_EQ(
      workspace.roomsmith("train --config homestead --algo clone --steps 3000000 --out clone.json")
          .status,
      0);
  const std::vector<Room> rooms = generate(config_of({"homestead", "seed=9004"}), 300);
  for (const std::string& agent :
       std::vector<std::string>{"utility", workspace.path("clone.json"), "default", "random"}) {
    const Config config = config_of({"homestead", "playtest.agent=" + agent});
    const std::vector<PlaytestResult> results = play(rooms, config);
    const double happiness = mean(results, config, "points");
    fmt::print("{}: happiness {:.1f}, steps {:.0f}, deaths {:.3f}\n", agent, happiness,
               mean(results, config, "steps"), mean(results, config, "deaths"));
    EXPECT_TRUE(agent == "random" ? happiness < 2 : happiness > 22);
  }
}

TEST(Sokoban, IsSolved) {
  const Config config = config_of({"sokoban"});
  const auto levels_in = [&](const std::string& path) {
    std::vector<Room> rooms;
    for_each_room({path}, config,
                  [&](const RoomOrReadError& file) { rooms.push_back(file.room.value()); });
    return rooms;
  };
  if (shared_data("sokoban").empty()) GTEST_SKIP() << "the levels are not here";
  compare_searches(levels_in(shared_data("sokoban/boxoban-valid.txt")), config);
  for (const char* agent : {"", "default"}) {
    int solved = 0;
    for (const Room& room : levels_in(shared_data("sokoban/microban.xsb"))) {
      const SearchFigures figures = measure_search({room}, config, agent);
      solved += figures.expansions <= 1e6 ? figures.solved : 0;
    }
    fmt::print("Microban: {} solved within a million expansions, guided by \"{}\"\n", solved,
               agent);
    EXPECT_GE(solved, 150);
  }
}

}  // namespace
}  // namespace roomsmith::test
