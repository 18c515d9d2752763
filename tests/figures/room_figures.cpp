// The figures of docs/figures.md that are not speeds, measured at full scale and printed.
#include <gtest/gtest.h>

#include <set>

#include "tests/support/brute_force/random_rooms.h"
#include "tests/support/brute_force/topdown_agreement.h"
#include "tests/support/dungeon_referee.h"
#include "tests/support/measurements/rooms.h"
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

TEST(Rooms, Dungeons) {
  fmt::print("the slowest took {:.3f} s\n", expect_sound_dungeons(1000, {}));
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
