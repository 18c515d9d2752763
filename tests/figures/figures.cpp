// The figures of docs/figures.md that are not speeds, measured at full scale and printed.
#include <gtest/gtest.h>

#include <set>

#include "tests/support/claims.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

double replayed(const RunResult& result) {
  const Config fresh = config_of({"seed=4242", "playtest.episodes=48"});
  std::vector<Room> rooms;
  rooms.reserve(result.kept.size());
  for (const Candidate& kept : result.kept) rooms.push_back(kept.room);
  return mean(play(rooms, fresh), fresh, "engagement");
}

TEST(Figures, UnbrokenRooms) {
  for (const std::string generator : {"scatter", "cave", "wfc"}) {
    expect_unbroken_rooms(generator, 10'000, 100);
    expect_constraints_hold(generator, 1000);
    const std::vector<Room> rooms =
        generate(config_of({R"(tables.generator={"scatter": 0, "cave": 0, "wfc": 0})",
                            "tables.generator." + generator + "=1"}),
                 10'000);
    std::set<uint64_t> distinct;
    for (const Room& room : rooms) distinct.insert(room.hash());
    fmt::print("{}: {} distinct of {} at 17x9\n", generator, distinct.size(), rooms.size());
    EXPECT_GE(distinct.size(), 9500);
  }
}

TEST(Figures, CheckAgainstBruteForce) {
  const int soft_locked = expect_check_agrees_with_brute_force(5000);
  fmt::print("{} of 5000 rooms were soft-locked\n", soft_locked);
  EXPECT_GE(soft_locked, 500);
}

TEST(Figures, Loop) {
  double first_p75 = 0;
  double last_median = 0;
  for (int seed = 0; seed < 5; ++seed) {
    const RunResult with = run(config_of({fmt::format("seed={}", seed)}));
    const RunResult without =
        run(config_of({fmt::format("seed={}", seed), "feedback.enabled=false"}));
    fmt::print(
        "seed {}: first median {:.3f}, p75 {:.3f}; last median {:.3f}, without mutants {:.3f}; "
        "kept, replayed {:.3f} against {:.3f}\n",
        seed, with.history[0].engagement.p50, with.history[0].engagement.p75,
        with.history.back().engagement.p50, with.history.back().fresh_engagement.p50,
        replayed(with), replayed(without));
    EXPECT_GT(replayed(with), replayed(without));
    first_p75 += with.history[0].engagement.p75 / 5;
    last_median += with.history.back().fresh_engagement.p50 / 5;
  }
  fmt::print("means: first p75 {:.3f}, last median without mutants {:.3f}\n", first_p75,
             last_median);
  EXPECT_GE(last_median, first_p75);
}

TEST(Figures, RecoveryFromPoorTables) {
  const RunResult poor = run(config_of({R"(tables={
      "terrain": {"floor": 5, "pit": 95, "wall": 1, "rock": 1, "spikes": 1, "lock": 1},
      "contents": {"nothing": 99, "coin": 0.2, "bomb": 0.05, "key": 0.05, "heart": 0.05}})"}));
  const double usual = run(config_of({"run.batches=1"})).history[0].engagement.p50;
  fmt::print("median {:.3f} to {:.3f}; the default tables start at {:.3f}\n",
             poor.history[0].engagement.p50, poor.history.back().fresh_engagement.p50, usual);
  EXPECT_GE(poor.history.back().fresh_engagement.p50, usual);
}

TEST(Figures, Agent) {
  expect_capable_agent("default", 2000);
  const Workspace workspace;
  fmt::print("untrained:\n{}", workspace.roomsmith("train --steps 1 --out a.json").out);
}

TEST(Figures, LargeRoomsFromZelda) {
  if (shared_data("zelda").empty()) GTEST_SKIP() << "../shared/data is absent";
  const size_t rooms = generate(config_of({project_file("tests/games/zelda.json"),
                                           "wfc.examples=" + shared_data("zelda"), "room.width=40",
                                           "room.height=40"}),
                                1000)
                           .size();
  fmt::print("{} of 1000 at 40x40\n", rooms);
  EXPECT_GE(rooms, 990);
}

}  // namespace
}  // namespace roomsmith::test
