#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "core/curve.h"
#include "core/doors.h"
#include "core/formula/formula_mistakes.h"
#include "core/grid/cell_set.h"
#include "core/grid/cheapest_path.h"
#include "core/grid/grid_search.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

Mask random_mask(Size size, int percent_open, Random& random) {
  Mask mask(size);
  for (const Cell cell : mask.cells()) mask[cell] = random.percent(percent_open) ? 1 : 0;
  mask[{0, 0}] = 1;
  return mask;
}

TEST(Random, FollowsSplitMix64) {
  // The published first output for a state of zero, which the seed 0 gives.
  EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdaf);
}

TEST(WeightTables, DrawByWeightAndNeverAZero) {
  Random random(1);
  std::array<int, 3> counts{};
  const std::vector<Weight> weights{quantize(1), quantize(0), quantize(3)};
  for (int i = 0; i < 8000; ++i) ++counts[draw_index(weights, random)];
  EXPECT_NEAR(counts[0], 2000, 150);
  EXPECT_EQ(counts[1], 0);
  EXPECT_EQ(quantize(1e-12), 1);
}

TEST(CellSet, FloodsWhatAQueueReaches) {
  EXPECT_TRUE(rc::check([](Seed seed) {
    Random random(seed);
    const int width = random.one_in(2) ? random.between(1, 140) : random.between(62, 65);
    const Mask open = random_mask({width, random.between(1, 12)}, 70, random);
    CellSet open_set;
    open_set.reset(open.size());
    CellSet reached = open_set;
    for (const Cell cell : open.cells()) {
      if (open[cell]) open_set.add(cell);
    }
    reached.add(Cell{0, 0});
    reached.flood(open_set);
    const Grid<int> steps = grid_distances(open, {{0, 0}});
    for (const Cell cell : open.cells()) RC_ASSERT(reached.has(cell) == (steps[cell] != unreached));
  }));
}

TEST(GridSearch, AStarFindsAShortestPath) {
  EXPECT_TRUE(rc::check([](Seed seed) {
    Random random(seed);
    const Mask open = random_mask({12, 9}, 75, random);
    Grid<int> costs(open.size());
    for (const Cell cell : open.cells()) costs[cell] = open[cell] ? 1 : impassable;
    const Cell goal{11, 8};
    const std::vector<Cell> path = cheapest_path(
        costs, {{0, 0}}, [&](Cell cell) { return cell == goal; },
        [&](Cell cell) { return manhattan(cell, goal); });
    const int shortest = grid_distances(open, {{0, 0}})[goal];
    RC_ASSERT(static_cast<int>(path.size()) - 1 == shortest);
  }));
}

TEST(Doors, KnowTheirSideInAThickWallAndHaveNoneInMidRoom) {
  const std::vector<Door> doors = find_doors(draw(R"(
      #########
      ###DDD###
      ##.....##
      ##..D..D#
      ##.....D#
      #########)"));
  ASSERT_EQ(doors.size(), 3);
  EXPECT_EQ(doors[0].side, Side::north);
  EXPECT_EQ(doors[0].width, 3);
  EXPECT_EQ(doors[1].side, std::nullopt);
  EXPECT_EQ(doors[2].side, Side::east);
  EXPECT_EQ(doors[2].width, 2);
}

TEST(Curve, RunsStraightBetweenPointsAndLevelBeyond) {
  const Curve curve{{{0, 0}, {0.6, 1}, {1, 0.8}}};
  EXPECT_DOUBLE_EQ(curve(-1), 0);
  EXPECT_DOUBLE_EQ(curve(0.3), 0.5);
  EXPECT_DOUBLE_EQ(curve(0.8), 0.9);
  EXPECT_DOUBLE_EQ(curve(7), 0.8);
}

TEST(Formula, EvaluatesDottedNamesComparisonsAndClamp) {
  const Formula formula("clamp(count.coin * 2, 0, 5) + (pickup <= 0.5 && pickup != 0)",
                        {"pickup", "count.coin"}, "here");
  EXPECT_EQ(formula(std::vector{0.5, 4.0}), 6);
  EXPECT_EQ(formula(std::vector{0.9, 1.0}), 2);
}

TEST(Formula, NamesEachKindOfMistake) {
  const auto mistake = [](const std::string& text) {
    return refusal([&] { Formula(text, {"pickup"}, "here")(std::vector{0.0}); });
  };
  EXPECT_THAT(mistake("pikup * 2"), HasSubstr("did you mean \"pickup\""));
  EXPECT_THAT(mistake("pickup = 1"), HasSubstr("write =="));
  EXPECT_THAT(mistake("pickup < 0,5"), HasSubstr("decimals with a point"));
  EXPECT_THAT(mistake("(pickup +"), HasSubstr("here: in \"(pickup +\""));
  EXPECT_THAT(mistake(""), HasSubstr("here: in"));
  EXPECT_THAT(mistake("1 / pickup"), HasSubstr("gives no number"));
  EXPECT_THAT(mistake("pickup => 1"), HasSubstr("write >="));
}

TEST(Formula, ShowsTheRightFormOfEachSlip) {
  for (const auto& [slip, right_form] :
       std::map<std::string, std::string>{{"2 < pickup < 3", "2 < pickup && pickup < 3"},
                                          {"3>=pickup>2", "3 >= pickup && pickup > 2"},
                                          {"a == b == c != 1", "a == b && b == c && c != 1"},
                                          {"1 + (0 < min(a, b) * 2 <= 1e-3 ? 1 : 2)",
                                           "0 < min(a, b) * 2 && min(a, b) * 2 <= 1e-3"},
                                          {"a > 1 || max(b, 1 < c < 2)", "1 < c && c < 2"},
                                          {"(2 < pickup) < 3", "2 < pickup && pickup < 3"},
                                          {"2 < (pickup < 3)", "2 < pickup && pickup < 3"},
                                          {"doors == 1 || 2", "doors == 1 || doors == 2"},
                                          {"clamp(a, 1, 0.5)", "clamp(a, 0.5, 1)"}}) {
    EXPECT_THAT(mistakes_in_formula(slip), testing::ElementsAre(HasSubstr('"' + right_form + '"')));
  }
  EXPECT_THAT(mistakes_in_formula("max(a * 0,5, b)"), testing::ElementsAre(HasSubstr("write 0.5")));
  for (const char* sound :
       {"1", "2 < a && a < 3", "a < 1 ? b > 2 : c < 3", "(a < 1) == (b < 2)",
        "(a < 1) + (b < 2) > 1", "(a < 1) == 0", "max(a < 1, b < 2) < 3", "clamp(a,0,5)",
        "max(a,1)", "max(a, 0, 5)", "a && b ? 1 : 0", "a < 1 || b - 2"})
    EXPECT_THAT(mistakes_in_formula(sound), testing::IsEmpty()) << sound;
}

}  // namespace
}  // namespace roomsmith::test
