#include <gmock/gmock.h>

#include "generator/variation/adoption.h"
#include "generator/variation/smallest_repair.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

// Returns how many cells the repair changes, or -1 if none is found.
int64_t cells_to_repair(const Room& room) {
  const ProofSettings settings = config_of().check.for_room(room, "");
  EXPECT_EQ(prove(room, settings).verdict, Verdict::faulty);
  const std::optional<Room> repaired =
      smallest_repair(room, settings, {[](int) { return std::optional<Room>(); }});
  if (!repaired) return -1;
  EXPECT_EQ(prove(*repaired, settings).verdict, Verdict::proved);
  const std::vector<Cell> changed = changed_cells(room, *repaired);
  for (const Cell cell : changed) EXPECT_NE(room.role(cell), TileRole::door);
  return std::ssize(changed);
}

TEST(SmallestRepair, OpensOneCellOfAWall) {
  EXPECT_EQ(cells_to_repair(draw(R"(#########
                                    #...#...#
                                    D...#...D
                                    #...#...#
                                    #########)")),
            1);
}

TEST(SmallestRepair, DigsThroughAThickWall) {
  EXPECT_EQ(cells_to_repair(draw(R"(###########
                                    #...###...#
                                    D...###...D
                                    #...###...#
                                    ###########)")),
            3);
}

TEST(SmallestRepair, MendsEachOfSeveralFaults) {
  EXPECT_EQ(cells_to_repair(draw(R"(###########
                                    #c#.....#c#
                                    ###.....###
                                    D.........D
                                    ###########)")),
            2);
}

TEST(SmallestRepair, AddsTheKeyThatALockLacks) {
  const Room room = draw(R"(#########
                            #.....#c#
                            D.....L.#
                            #.....###
                            #########)");
  const std::optional<Room> repaired = smallest_repair(room, config_of().check.for_room(room, ""),
                                                       {[](int) { return std::optional<Room>(); }});
  std::string rows = join(repaired.value_or(room).rows(), "");
  EXPECT_EQ(std::ranges::count(rows, 'k'), 1);
  std::ranges::replace(rows, 'k', '.');
  EXPECT_EQ(rows, join(room.rows(), ""));
}

TEST(SmallestRepair, GivesARoomADoor) {
  EXPECT_EQ(cells_to_repair(draw(R"(#######
                                    #.....#
                                    #..c..#
                                    #.....#
                                    #######)")),
            1);
}

TEST(SmallestRepair, ChangesNoMoreThanAStrokeThatBrokeAGeneratedRoom) {
  const Config config = config_of();
  const Tile wall = config.tiles->named("wall").value_or(0);
  int broken = 0;
  Random random(5);
  for (Room room : generate(config, 60)) {
    const auto x = static_cast<int>(1 + random.below(13));
    const auto y = static_cast<int>(1 + random.below(7));
    for (const Cell cell : CellRect{{x, y}, 3, 1}) room.grid[cell] = wall;
    if (prove(room, config.check.for_room(room, "")).verdict != Verdict::faulty) continue;
    ++broken;
    EXPECT_THAT(cells_to_repair(room), testing::AllOf(testing::Ge(1), testing::Le(3)))
        << join(room.rows(), "\n");
  }
  EXPECT_GT(broken, 10);
}

}  // namespace
}  // namespace roomsmith::test
