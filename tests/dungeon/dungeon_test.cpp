#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/dungeon_referee.h"
#include "tests/support/ranks.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class Dungeons : public testing::Test, public Workspace {};

TEST_F(Dungeons, PassASeparateChecker) {
  expect_sound_dungeons(46, {"run.batches=1", "run.batch_size=150"});
}

TEST_F(Dungeons, AreMadeToOrderAlongTheCurveAndOpenInEveryFormat) {
  ASSERT_EQ(roomsmith("dungeon --rooms 20 --out d").status, 0);
  const Node dungeon = json("d/dungeon.json");
  EXPECT_EQ(dungeon_objection(dungeon), "");
  std::vector<double> wanted;
  std::vector<double> played;
  for (const Node& entry : dungeon["rooms"].elements()) {
    wanted.push_back(entry["wanted_difficulty"].number());
    played.push_back(entry["room"]["playtest"]["measures"]["difficulty"].number());
  }
  EXPECT_GT(spearman(wanted, played), 0.6);
  const auto ids = [&](const std::string& path) {
    return shell("roomsmith export --out - " + path + " | cut -d, -f3 | sort").out;
  };
  EXPECT_EQ(std::ranges::count(ids("d/dungeon.json"), '\n'), 20);
  EXPECT_EQ(ids("d/dungeon.ldtk"), ids("d/dungeon.json"));
  EXPECT_EQ(ids("d/*.tmx"), ids("d/dungeon.json"));
  for (const Node& map : json("d/dungeon.world")["maps"].elements())
    EXPECT_TRUE(has("d/" + map["fileName"].text()));
  ASSERT_EQ(roomsmith("dungeon --rooms 20 --threads 3 --out again").status, 0);
  EXPECT_TRUE(files("d") == files("again"));
}

TEST_F(Dungeons, TheCheckerNoticesMissingKeysAndDoors) {
  ASSERT_EQ(roomsmith("dungeon --rooms 8 --out d").status, 0);
  const auto spoiled = [&](char from, char to, size_t rooms) {
    Json dungeon = json("d/dungeon.json").json();
    for (size_t i = 0; i < rooms; ++i) {
      for (Json& row : dungeon["rooms"][i]["room"]["rows"])
        std::ranges::replace(row.get_ref<std::string&>(), from, to);
    }
    return dungeon_objection(Node::parse(dungeon.dump(), "spoiled"));
  };
  EXPECT_THAT(spoiled('k', '.', 8), HasSubstr("keys can run out"));
  EXPECT_THAT(spoiled('D', '#', 1), HasSubstr("leads nowhere"));
}

TEST_F(Dungeons, APoolIsToldWhichDoorsItLacks) {
  ASSERT_EQ(
      roomsmith(R"(generate --count 30 --set 'room.doors=["east","west"]' --out halls)").status, 0);
  const Finished refused = roomsmith("dungeon halls --rooms 16 --out d");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, testing::ContainsRegex("lacks rooms with these doors: .*(north|south)"));

  ASSERT_EQ(roomsmith("generate --count 30 --out crossings").status, 0);
  EXPECT_THAT(roomsmith("dungeon crossings --out d").err, HasSubstr("walled up"));
  EXPECT_EQ(dungeon_objection(json("d/dungeon.json")), "");
  EXPECT_EQ(roomsmith("dungeon crossings --set dungeon.seal_doors=false --out e").status, 2);
}

TEST_F(Dungeons, OtherGamesAndSizesWork) {
  for (const char* flags : {"--config bare", "--config adventure", "--config shooter", "--rooms 2",
                            "--rooms 5 --set dungeon.loops=9"}) {
    const Finished made =
        roomsmith(fmt::format("dungeon {} --set dungeon.candidates=8 --out d --force", flags));
    EXPECT_EQ(made.status, 0) << flags << made.err;
  }
  EXPECT_THAT(roomsmith("dungeon --set dungeon.key=coin --out e").err, HasSubstr("dungeon.key"));
}

}  // namespace
}  // namespace roomsmith::test
