#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/running_statistics.h"
#include "feedback/near_copies.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

std::vector<double> replayed(const KeptRoomsAndHistory& result, const std::string& variable,
                             int episodes) {
  const Config fresh = config_of({"seed=4242", fmt::format("playtest.episodes={}", episodes)});
  return values_of(play(kept_rooms(result), fresh), fresh, variable);
}

TEST(Loop, AgainstFiltering) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> ways{
      {"the loop", {}},
      {"tables alone", {"feedback.mutation.enabled=false"}},
      {"mutation alone", {"feedback.learn.enabled=false"}},
      {"filtering", {"feedback.enabled=false"}},
      {"filtering ten times the rooms", {"feedback.enabled=false", "run.batches=200"}}};
  std::vector<RunningStatistics> kept(ways.size());
  RunningStatistics first_p75;
  RunningStatistics last_median;
  RunningStatistics last_fresh_median;
  for (int seed = 0; seed < 5; ++seed) {
    std::vector<double> scores;
    for (size_t way = 0; way < ways.size(); ++way) {
      std::vector<std::string> layers = ways[way].second;
      layers.push_back(fmt::format("seed={}", seed));
      const KeptRoomsAndHistory result = run(config_of(layers));
      kept[way].add(scores.emplace_back(distribution_of(replayed(result, "engagement", 48)).mean));
      if (way > 0) continue;
      first_p75.add(result.history[0].engagement.p75);
      last_median.add(result.history.back().engagement.p50);
      last_fresh_median.add(result.history.back().fresh_engagement.p50);
    }
    fmt::print("seed {}: {:.4f}\n", seed, fmt::join(scores, " "));
    std::fflush(stdout);
    EXPECT_GT(scores[0], scores[3]);
  }
  for (size_t way = 0; way < ways.size(); ++way)
    fmt::print("{}: {:.4f}\n", ways[way].first, kept[way].mean);
  fmt::print("first p75 {:.3f}; last median {:.3f}, without mutants {:.3f}\n", first_p75.mean,
             last_median.mean, last_fresh_median.mean);
  EXPECT_GE(last_median.mean, first_p75.mean);
  EXPECT_GE(kept.front().mean, kept.back().mean);
}

TEST(Loop, RecoveryFromPoorTables) {
  const KeptRoomsAndHistory poor = run(config_of({R"(tables={
      "terrain": {"floor": 5, "pit": 95, "wall": 1, "rock": 1, "spikes": 1, "lock": 1},
      "contents": {"nothing": 99, "coin": 0.2, "bomb": 0.05, "key": 0.05, "heart": 0.05}})"}));
  const double usual = run(config_of({"run.batches=1"})).history[0].engagement.p50;
  fmt::print("median {:.3f} to {:.3f}, without mutants; the default tables start at {:.3f}\n",
             poor.history[0].engagement.p50, poor.history.back().fresh_engagement.p50, usual);
  EXPECT_GE(poor.history.back().fresh_engagement.p50, usual - 0.02);
}

TEST(Loop, Target) {
  const KeptRoomsAndHistory result = run(config_of({"targets.difficulty=0.3..0.5"}));
  const auto in_band = [](double difficulty) { return difficulty >= 0.3 && difficulty <= 0.5; };
  int as_kept = 0;
  for (const CandidateRoom& room : result.kept) {
    as_kept += in_band(room.playtest.measures[Measure::difficulty]) ? 1 : 0;
    const auto is_near = [&](const CandidateRoom& other) {
      return NearCopyDetector(room.room, 1).is_near({other.room, 1}, 0.1);
    };
    EXPECT_EQ(std::ranges::count_if(result.kept, is_near), 1);
  }
  const auto again = std::ranges::count_if(replayed(result, "difficulty", 12), in_band);
  fmt::print("{} kept, {} in the band, {} on a fresh seed\n", result.kept.size(), as_kept, again);
  EXPECT_EQ(result.kept.size(), 100);
  EXPECT_EQ(as_kept, 100);
  EXPECT_GE(again, 95);
}

}  // namespace
}  // namespace roomsmith::test
