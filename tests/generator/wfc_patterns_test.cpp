#include <gtest/gtest.h>

#include "generator/wfc/initial_wave.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

TEST(WfcPatterns, HaveTheSameNeighborsByTheTableAsByTheirFaces) {
  for (const char* examples : {R"(["builtin:caves"])", R"(["builtin:halls"])"}) {
    const WfcPatterns patterns(
        generator_settings(config_of({fmt::format("wfc.examples={}", examples)})));
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
      const std::vector<uint64_t> domain =
          patterns_where(patterns, [&](int /*pattern*/) { return random.one_in(1 + trial); });
      std::vector<uint64_t> all_around(all_sides.size() * domain.size());
      patterns.neighbors_all_around(domain, all_around);
      std::vector<uint64_t> by_faces(all_around.size());
      for (const Side side : all_sides) {
        patterns.neighbors(
            domain, side,
            std::span(by_faces).subspan(static_cast<size_t>(side) * domain.size(), domain.size()));
      }
      ASSERT_EQ(all_around, by_faces) << examples << trial;
    }
  }
}

}  // namespace
}  // namespace roomsmith::test
