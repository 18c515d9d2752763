// `taste --like`, which fits the score to rooms that the designer admires.
#include <gmock/gmock.h>

#include "metrics/explain.h"
#include "metrics/taste/typical_values.h"
#include "tests/support/measurements/admired_rooms.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class TasteLike : public testing::Test, public Workspace {
 protected:
  // These rooms have walls, and no loot or enemies.
  void make_bare_rooms(const std::string& folder, int percent_of_wall, int seed) const {
    roomsmith(fmt::format(
        R"(generate --config bare --generator scatter --count 25 --format txt --seed {} --out {} )"
        R"(--set 'tables.terrain={{"floor": {}, "wall": {}}}')",
        seed, folder, 100 - percent_of_wall, percent_of_wall));
  }
  double mean_score(const std::string& folder) const {
    const std::vector<JsonNode> rooms =
        roomsmith("playtest --json --config taste.json " + folder).lines();
    double sum = 0;
    for (const JsonNode& room : rooms) sum += room["engagement"].number();
    return sum / static_cast<double>(rooms.size());
  }
};

TEST_F(TasteLike, RoomsOfNoKindLeaveTheScoresOfKindsAsTheyAre) {
  roomsmith("generate --count 10 --out plain");
  ASSERT_EQ(roomsmith("taste --like plain --config roguelite --out taste.json").status, 0);
  roomsmith("generate --config roguelite --kind ice --count 1 --out ice");
  const auto score = [&](const std::string& fit) {
    const Finished played = roomsmith("playtest ice --json --config roguelite " + fit);
    return played.lines().at(0)["engagement"].number();
  };
  EXPECT_NEAR(score("--config taste.json"), score(""), 1e-3);
}

TEST_F(TasteLike, AcceptsSeveralSortsAndDropsWhatDoesNotApply) {
  make_bare_rooms("airy", 6, 1);
  make_bare_rooms("dense", 55, 2);
  const Finished fit = roomsmith("taste --like airy --like dense --out taste.json");
  ASSERT_EQ(fit.status, 0) << fit.err;
  EXPECT_THAT(fit.out,
              testing::AllOf(HasSubstr("Held-out agreement"), HasSubstr("They come in sorts"),
                             testing::ContainsRegex("do not apply to your rooms:.* loot,")));
  EXPECT_THAT(fit.out, testing::Not(HasSubstr("That is worse")));
  EXPECT_FALSE(json("taste.json")["engagement"]["terms"]["pickup"].present());
  make_bare_rooms("new-airy", 6, 3);
  make_bare_rooms("new-dense", 55, 4);
  make_bare_rooms("between", 26, 5);
  roomsmith("generate --count 25 --seed 6 --out usual");
  for (const char* sort : {"new-airy", "new-dense"}) {
    EXPECT_GT(mean_score(sort), mean_score("between")) << sort;
    EXPECT_GT(mean_score(sort), mean_score("usual") + 0.2) << sort;
  }
  EXPECT_EQ(
      roomsmith("run --config taste.json --batches 2 --batch-size 40 --keep 5 --out r").status, 0);
}

TEST_F(TasteLike, UsesNoTotalsWhenTheSizesDiffer) {
  roomsmith("generate --size 31x9 --count 15 --out long");
  ASSERT_EQ(roomsmith("taste --like long --out taste.json").status, 0);
  for (const char* total : {"steps", "tiles", "items", "longest_path", "solution_length"})
    EXPECT_FALSE(json("taste.json")["engagement"]["terms"][total].present()) << total;
}

// The rooms that a run keeps are what the score already likes, and three teach too little.
TEST_F(TasteLike, SaysWhenItsFitIsWorseThanNone) {
  roomsmith("run --batches 2 --batch-size 60 --keep 3 --out best");
  EXPECT_THAT(roomsmith("taste --like best --out taste.json").out, HasSubstr("That is worse"));
}

TEST_F(TasteLike, SaysWhatItNeeds) {
  write("one.txt", "#######\nD.c.c.D\n#.O.O.#\n#.....#\n#######\n");
  EXPECT_THAT(roomsmith("taste --like one.txt --out taste.json").out, HasSubstr("That is few"));
  EXPECT_THAT(roomsmith("taste --like one.txt").err, HasSubstr("give --out"));
  EXPECT_EQ(roomsmith("taste --out other.json").status, 2);
  EXPECT_EQ(roomsmith("taste --like absent --out other.json").status, 2);
}

TEST(TypicalValues, HaveAPeakForEachSortAndACurveThatFollowsThem) {
  std::vector<double> values;
  for (int i = 0; i < 20; ++i) values.insert(values.end(), {0.1 + 0.002 * i, 0.8 + 0.002 * i});
  const TypicalValues typical(values, {0, 0.5, 1});
  const Curve curve = typical.curve();
  EXPECT_EQ(peaks_of(curve).size(), 2);
  EXPECT_LT(curve(0.47), 0.4);
  for (int i = 0; i <= 100; ++i) EXPECT_NEAR(curve(i / 100.0), typical.of(i / 100.0), 0.07) << i;
}

TEST(AdmiredRooms, OfZeldaTeachAScoreThatPrefersItsOtherDungeons) {
  if (shared_data("zelda").empty()) GTEST_SKIP() << "../shared/data is absent";
  const HeldOutWins wins = fit_and_test("zelda", {6, 7, 8});
  EXPECT_GE(wins.over_shuffles, 0.95);
  EXPECT_GE(wins.over_generated, 0.85);
}

}  // namespace
}  // namespace roomsmith::test
