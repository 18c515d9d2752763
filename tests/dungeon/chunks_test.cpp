#include <gmock/gmock.h>

#include "tests/support/dungeons/joined_levels.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class Chunks : public testing::Test, public Workspace {
 protected:
  void expect_level(const std::string& arguments) {
    const Finished result = roomsmith("dungeon --out level --force " + arguments);
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(level_objection(*this, "level"), "") << arguments;
  }
};

TEST_F(Chunks, AreMadeToOrderAndProvedAsOneLevel) {
  for (int seed = 0; seed < 3; ++seed) expect_level(fmt::format("--config mines --seed {}", seed));
  EXPECT_EQ(json("level/dungeon.json")["rooms"].elements().size(), 16);
  EXPECT_EQ(roomsmith("check level/level.tmx --config mines").status, 0);
}

TEST_F(Chunks, GiveTheSameLevelOnAnyNumberOfThreads) {
  for (const char* threads : {"1", "2"})
    ASSERT_EQ(
        roomsmith(fmt::format("dungeon --config mines --rooms 6 --threads {0} --out {0}", threads))
            .status,
        0);
  EXPECT_EQ(files("1"), files("2"));
}

TEST_F(Chunks, FillAGridOfAnyShape) {
  expect_level("--config mines --rooms 5");
  expect_level("--config mines --set dungeon.columns=1 --set dungeon.rows=3");
  expect_level("--config platformer --size 14x11 --rooms 4");
}

TEST_F(Chunks, AreTakenFromAPool) {
  ASSERT_EQ(roomsmith("generate --config mines --count 120 --out pool").status, 0);
  expect_level("pool --config mines");
}

TEST_F(Chunks, StateWhichDropsCannotBeClimbed) {
  const auto one_way_drops = [&](const std::string& settings) {
    expect_level("--config mines --set dungeon.columns=2 --set dungeon.rows=8 " + settings);
    int count = 0;
    for (const JsonNode& link : json("level/dungeon.json")["links"].elements())
      count += link["one_way"].flag() ? 1 : 0;
    return count;
  };
  EXPECT_LT(one_way_drops(""), one_way_drops("--set physics.climb_speed=0"));
}

TEST_F(Chunks, OfTheWrongSizeAreRefusedByName) {
  write("a.txt", "######\n#....#\nD....D\nD....D\n######\n");
  write("b.txt", "#######\n#.....#\nD.....D\nD.....D\n#######\n");
  EXPECT_THAT(roomsmith("dungeon a.txt b.txt --config mines --out level").err,
              HasSubstr("a.txt is 6x5, and b.txt is 7x5"));
  EXPECT_THAT(
      roomsmith("dungeon --config mines --size 40x40 --set dungeon.columns=16 --out level").err,
      HasSubstr("642x162"));
  EXPECT_THAT(roomsmith("check a.txt --config mines --set physics.player_height=2.5").err,
              HasSubstr("does not fit through the west door"));
}

TEST_F(Chunks, SayWhatAPoolLacks) {
  ASSERT_EQ(roomsmith("generate --config platformer --count 3 --out pool").status, 0);
  const Finished result = roomsmith("dungeon pool --config platformer --out level");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("left out, since it has a start"));
  EXPECT_THAT(result.err, HasSubstr("no proved chunk of the pool has the doors"));
  EXPECT_THAT(roomsmith("dungeon --config mines --set dungeon.locks=2 --out level").err,
              HasSubstr("dungeon.locks"));
  EXPECT_THAT(roomsmith("dungeon --set dungeon.rows=2 --out level").err,
              HasSubstr("only a level that is joined from chunks"));
}

}  // namespace
}  // namespace roomsmith::test
