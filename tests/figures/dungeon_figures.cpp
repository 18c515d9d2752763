#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/measurements/dungeons.h"

namespace roomsmith::test {
namespace {

void print_sound_dungeons(const DungeonFigures& figures) {
  fmt::print("{} dungeons with {} rooms:", figures.dungeons, figures.rooms);
  for (const auto& [size, count] : figures.rooms_by_size) fmt::print(" {} of {};", count, size);
  fmt::print(
      "\n{} objections; at most {} spare keys; the slowest took {:.3f} s\n"
      "short of loops: {}; of locks: {}; of treasure rooms: {}; of anything in the plan: {}\n",
      figures.objections.size(), figures.most_spare_keys, figures.slowest_seconds,
      figures.short_of_loops, figures.short_of_locks, figures.short_of_treasure,
      figures.short_of_plan);
  EXPECT_THAT(figures.objections, testing::IsEmpty());
}

TEST(Dungeons, ByThePlan) { print_sound_dungeons(dungeons_from_a_stock({"roguelite"}, 1000, 200)); }

TEST(Dungeons, WithNoPlan) {
  print_sound_dungeons(dungeons_from_a_run({"run.keep=300"}, 1000, 200));
}

}  // namespace
}  // namespace roomsmith::test
