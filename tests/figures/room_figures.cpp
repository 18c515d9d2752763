// The figures of docs/figures.md that are not speeds, measured at full scale and printed.
#include <gtest/gtest.h>

#include <set>

#include "tests/support/brute_force/mechanics/mechanics_agreement.h"
#include "tests/support/brute_force/random_rooms.h"
#include "tests/support/brute_force/topdown_agreement.h"
#include "tests/support/measurements/crowded_rooms.h"
#include "tests/support/measurements/rooms.h"
#include "tests/support/measurements/solutions.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

TEST(Rooms, UnbrokenRooms) {
  for (const std::string generator : {"scatter", "cave", "wfc"}) {
    EXPECT_EQ(first_broken_room(generator, 10'000, 100), "");
    EXPECT_EQ(first_broken_constraint(generator, 1000), "");
    const std::vector<Room> rooms =
        generate(config_of({R"(tables.generator={"scatter": 0, "cave": 0, "wfc": 0})",
                            "tables.generator." + generator + "=1"}),
                 10'000);
    std::set<uint64_t> distinct;
    for (const Room& room : rooms) distinct.insert(room.hash());
    fmt::print("{}: {} distinct of {} at 17x9\n", generator, distinct.size(), rooms.size());
    EXPECT_GE(distinct.size(), 9990);
  }
}

TEST(Rooms, CheckAgainstBruteForce) {
  const ProofAgreement puzzles = compare_topdown_proofs(key_puzzle, 5000);
  const ProofAgreement any = compare_topdown_proofs(room_of_any_effects, 20'000);
  fmt::print("Key puzzles: {}\nAny effects: {}\n", puzzles.summary(), any.summary());
  EXPECT_EQ(puzzles.first_disagreement, "");
  EXPECT_EQ(any.first_disagreement, "");
  EXPECT_GE(puzzles.faults.at("soft-lock"), 500);
}

TEST(Rooms, MechanicsAgainstBruteForce) {
  const MechanicsAgreement agreement = compare_proofs_with_mechanics(20'000);
  fmt::print("{}\n", agreement.summary());
  for (const ProofAgreement& tally : agreement.by_reset_rule)
    EXPECT_EQ(tally.first_disagreement, "");
}

TEST(Rooms, SolutionsAmongEnemies) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> games{
      {"free doors", {}},
      {"doors that wait", {doors_wait_for_the_fight}},
      {"doors that wait, with shooting", {doors_wait_for_the_fight, "gameplay.shot_range=5"}}};
  for (const auto& [preset, rooms] : {std::pair("default", 1000), std::pair("caves", 50)}) {
    for (const auto& [name, changes] : games) {
      const SolutionReplays replays = replay_solutions(preset, changes, rooms);
      fmt::print("{}, {}: {} of {} solutions replay, and {} are doubted\n", preset, name,
                 replays.finished, replays.starts, replays.doubted);
      EXPECT_EQ(replays.first_failure, "");
    }
  }
}

TEST(Rooms, TooManyBlocks) {
  for (const Size size : {Size{256, 256}, Size{512, 128}}) {
    for (const int crates : {50, 300, 2000}) {
      double slowest = 0;
      for (const CrowdedCheck& check : check_crowded_rooms(size, crates)) {
        EXPECT_NE(check.doubt.find("more blocks than can be searched"), std::string::npos)
            << check.scene;
        slowest = std::max(slowest, check.seconds);
      }
      fmt::print("{} blocks in {}x{}: the slowest took {:.1f} s\n", crates, size.width, size.height,
                 slowest);
    }
  }
}

TEST(Rooms, LargeRoomsFromZelda) {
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
