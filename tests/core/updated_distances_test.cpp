#include "core/grid/updated_distances.h"

#include <gtest/gtest.h>

#include "core/grid/grid_search.h"
#include "core/random.h"

namespace roomsmith::test {
namespace {

TEST(UpdatedDistances, AreThoseOfAFreshSearchAfterEveryEdit) {
  for (Seed seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const int width = random.between(3, 30);
    Mask open({width, random.between(3, 30)});
    const auto any_cell = [&] { return open.size().cell(random.below(open.size().area())); };
    for (const Cell cell : open.cells()) open[cell] = random.percent(70) ? 1 : 0;
    std::vector<Cell> sources{any_cell(), any_cell()};
    UpdatedDistances updated;
    for (int edit = 0; edit < 60; ++edit) {
      for (int left = random.between(0, 6); left > 0; --left) open[any_cell()] ^= 1;
      if (random.one_in(10)) sources.back() = any_cell();
      updated.update(open, sources);
      const Grid<int> fresh = grid_distances(open, sources);
      int cut_off = 0;
      for (const Cell cell : open.cells()) {
        ASSERT_EQ(updated[cell], fresh[cell]) << seed << " " << edit;
        cut_off += open[cell] != 0 && fresh[cell] == unreached ? 1 : 0;
      }
      ASSERT_EQ(updated.cut_off(), cut_off) << seed << " " << edit;
    }
  }
}

}  // namespace
}  // namespace roomsmith::test
