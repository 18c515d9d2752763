#include <gmock/gmock.h>

#include <filesystem>
#include <sstream>

#include "core/running_statistics.h"
#include "input/files.h"
#include "metrics/explain.h"
#include "tests/support/measurements/score.h"

namespace roomsmith::test {
namespace {

TEST(Score, PrefersTheBetterOfEachContrast) {
  if (shared_data("contrasts").empty()) GTEST_SKIP() << "../shared/data is absent";
  for (const std::filesystem::path& folder :
       std::filesystem::directory_iterator(shared_data("contrasts"))) {
    EXPECT_GT(measured(read_text(folder / "better.txt"), "engagement"),
              measured(read_text(folder / "worse.txt"), "engagement"))
        << folder;
  }
}

TEST(Score, FallsWhenAKeptRoomIsSpoiled) {
  EXPECT_GE(share_above_spoiled(kept_rooms(
                run(config_of({R"(run={"batches": 3, "batch_size": 150, "keep": 30})"})))),
            0.95);
}

TEST(Score, RepeatsOnAnotherSeed) { EXPECT_GE(repeatability(500), 0.96); }

TEST(Score, HasAStandardErrorThatMatchesItsSpreadOverSeeds) {
  const std::vector<Room> rooms = generate(config_of(), 40);
  std::vector<RunningStatistics> scores(rooms.size());
  RunningStatistics claimed;
  for (int seed = 0; seed < 8; ++seed) {
    const std::vector<PlaytestResult> results =
        play(rooms, config_of({fmt::format("seed={}", seed), "playtest.episodes=24"}));
    for (size_t i = 0; i < rooms.size(); ++i) {
      scores[i].add(results[i].engagement);
      claimed.add(results[i].standard_error.value());
    }
  }
  RunningStatistics seen;
  for (const RunningStatistics& room : scores) seen.add(room.deviation());
  fmt::print("claimed {:.4f}, seen {:.4f}\n", claimed.mean, seen.mean);
  EXPECT_THAT(claimed.mean / seen.mean, testing::AllOf(testing::Gt(0.8), testing::Lt(2)));
}

TEST(Score, GivesAReasonForEveryTermAndAddsUp) {
  const Config config = config_of();
  for (const PlaytestResult& result : play(generate(config, 20), config)) {
    double sum = 0.5;
    double gates = 1;
    for (const TermContribution& part : contributions(config.engagement, result)) {
      EXPECT_NE(part.term->reason, "") << part.term->name;
      sum += part.effect;
      gates *= part.term->gate ? part.response : 1;
    }
    EXPECT_NEAR(sum * gates, result.engagement, 1e-9);
  }
}

TEST(Score, ExplainsACarpetOfCoins) {
  const Config config = config_of();
  const PlaytestResult result =
      play({draw("#######\n#ccccc#\nD.ccc.D\n#ccccc#\n#######")}, config)[0];
  EXPECT_THAT(explain(config.engagement, config.variables, result),
              testing::ContainsRegex("Lowered by\n +x0.4.  loot is 0.87, too high"));
}

// Each heading in the manual names measures, and has a room that is low in them beside a high one.
TEST(MeasureValues, AreLowAndHighInTheManualsExamples) {
  std::istringstream manual(read_text(project_file("docs/measures.md")));
  std::string heading;
  std::array<std::string, 2> rooms;
  std::vector<std::string> often{"playtest.episodes=200"};
  int pairs = 0;
  for (std::string line; std::getline(manual, line);) {
    if (line == "## From solving") often = {"mechanics"};
    if (line.starts_with("### ")) heading = line.substr(4);
    if (line.starts_with("    #") || line.starts_with("    D")) {
      std::string low;
      std::string high;
      std::istringstream(line) >> low >> high;
      rooms = {rooms[0] + low + "\n", rooms[1] + high + "\n"};
    } else if (!rooms[0].empty()) {
      for (const std::string& measure : Formula::words(heading)) {
        EXPECT_GT(measured(rooms[1], measure, often),
                  1.2 * measured(rooms[0], measure, often) + 0.02)
            << measure;
      }
      rooms = {};
      ++pairs;
    }
  }
  EXPECT_GE(pairs, 20);
}

}  // namespace
}  // namespace roomsmith::test
