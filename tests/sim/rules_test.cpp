#include "sim/topdown/rules.h"

#include <gtest/gtest.h>

#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

class Walk {
 public:
  explicit Walk(const std::string& corridor, const std::vector<std::string>& layers = {})
      : config_(config_of(layers)), level_(draw(walled(corridor), config_)) {
    topdown::begin(level_, 0, state_);
  }

  // Moves as n, e, s and w. Returns the events of the last.
  StepEvents go(std::string_view moves) {
    StepEvents events;
    for (const char move : moves) {
      events =
          topdown::step(level_, state_, static_cast<Side>(std::string_view("nesw").find(move)));
    }
    return events;
  }
  int x() const { return level_.squares[state_.spot].cell.x; }
  PlayStatus status() const { return state_.status; }
  int has(const std::string& resource) const {
    const std::vector<Resource>& resources = config_.tiles->resources();
    return state_.amounts.at(std::ranges::find(resources, resource, &Resource::name) -
                             resources.begin());
  }

 private:
  static std::string walled(const std::string& corridor) {
    const std::string wall(corridor.size(), '#');
    return join({wall, corridor, wall}, "\n");
  }

  Config config_;
  topdown::Level level_;
  topdown::State state_;
};

TEST(Rules, WallsPitsAndTheDoorEnteredByStopThePlayer) {
  Walk walk("D..O.D");
  EXPECT_TRUE(walk.go("w").bumped);
  EXPECT_TRUE(walk.go("n").bumped);
  EXPECT_TRUE(walk.go("ee").bumped);
  EXPECT_EQ(walk.x(), 2);
  EXPECT_EQ(walk.status(), PlayStatus::playing);
}

TEST(Rules, AnItemIsTakenOnce) {
  Walk walk("#@c.D");
  EXPECT_TRUE(walk.go("e").items > 0);
  EXPECT_FALSE(walk.go("we").items > 0);
  EXPECT_EQ(walk.has("coins"), 1);
  walk.go("ee");
  EXPECT_EQ(walk.status(), PlayStatus::finished);
}

TEST(Rules, ALockTakesAKeyAndStaysOpen) {
  Walk walk("k@L.r.D");
  EXPECT_TRUE(walk.go("e").bumped);
  EXPECT_TRUE(walk.go("wee").paid);
  EXPECT_EQ(walk.has("keys"), 0);
  EXPECT_FALSE(walk.go("we").paid);
  EXPECT_TRUE(walk.go("ee").bumped);
}

TEST(Rules, SpikesHurtEachTimeAndAHeartHealsUpToTheCap) {
  Walk walk("#@^h^D", {"resources.health.start=3"});
  EXPECT_EQ(walk.go("e").damage, 1);
  walk.go("e");
  EXPECT_EQ(walk.has("health"), 3);
  walk.go("ewew");
  EXPECT_EQ(walk.status(), PlayStatus::playing);
  walk.go("e");
  EXPECT_EQ(walk.status(), PlayStatus::dead);
}

TEST(Rules, AnItemWithAPriceBlocksUntilItCanBeBought) {
  Walk walk("cc@H.D");
  EXPECT_TRUE(walk.go("e").bumped);
  const StepEvents bought = walk.go("wweee");
  EXPECT_TRUE(bought.paid && bought.items > 0);
  EXPECT_EQ(walk.has("coins"), 0);
}

TEST(Rules, ATollIsPaidEachTimeAndNeverWithTheLastLife) {
  Walk walk("#@T.D",
            {R"(tiles.toll={"glyph": "T", "role": "floor", "effects": {"spend": {"health": 2}}})"});
  walk.go("ewe");
  EXPECT_EQ(walk.has("health"), 2);
  EXPECT_TRUE(walk.go("we").bumped);
}

TEST(Rules, TeleportersSendToTheNextOfTheirKind) {
  Walk walk("#@T#T.D",
            {R"(tiles.pad={"glyph": "T", "role": "floor", "effects": {"teleport": true}})"});
  EXPECT_TRUE(walk.go("e").teleported);
  EXPECT_EQ(walk.x(), 4);
  walk.go("ew");
  EXPECT_EQ(walk.x(), 2);
}

TEST(Rules, DoorsWaitForRequiredTilesWhileHungerDrains) {
  Walk walk("S%@.D", {project_file("tests/games/hunger.json"),
                      R"(tiles.start={"glyph": "@", "role": "start"})", "resources.belly.start=5"});
  EXPECT_TRUE(walk.go("ee").bumped);
  EXPECT_EQ(walk.has("belly"), 3);
  walk.go("wwweeee");
  EXPECT_EQ(walk.status(), PlayStatus::finished);
}

TEST(Rules, ASoleDoorOpensAfterTheFarEnd) {
  Walk walk("D...#");
  EXPECT_TRUE(walk.go("eww").bumped);
  walk.go("eewww");
  EXPECT_EQ(walk.status(), PlayStatus::finished);
}

}  // namespace
}  // namespace roomsmith::test
