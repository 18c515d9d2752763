#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/dungeon_referee.h"
#include "tests/support/measurements/dungeons.h"
#include "tests/support/ranks.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class Dungeons : public testing::Test, public Workspace {};

TEST_F(Dungeons, PassASeparateChecker) {
  const DungeonFigures figures =
      dungeons_from_a_run({"run.batches=1", "run.batch_size=150"}, 46, 30);
  EXPECT_THAT(figures.objections, testing::IsEmpty());
  EXPECT_EQ(figures.dungeons, 46);
  EXPECT_EQ(figures.short_of_loops + figures.short_of_locks + figures.short_of_treasure, 0);
}

TEST_F(Dungeons, OfTheLargestSizeKeepTheirKeysUnderTheCap) {
  const Finished made = roomsmith(
      "dungeon --rooms 200 --set dungeon.candidates=2 --set playtest.episodes=4 "
      "--format json --out d");
  ASSERT_EQ(made.status, 0) << made.err;
  EXPECT_EQ(dungeon_objection(json("d/dungeon.json")), "");
  EXPECT_THAT(
      roomsmith("dungeon --rooms 24 --set dungeon.candidates=2 --set resources.keys.cap=1 --out e")
          .err,
      HasSubstr("past resources.keys.cap of 1"));
}

TEST_F(Dungeons, AreMadeToOrderAlongTheCurveAndOpenInEveryFormat) {
  ASSERT_EQ(roomsmith("dungeon --rooms 20 --out d").status, 0);
  const JsonNode dungeon = json("d/dungeon.json");
  EXPECT_EQ(dungeon_objection(dungeon), "");
  std::vector<double> wanted;
  std::vector<double> played;
  for (const JsonNode& entry : dungeon["rooms"].elements()) {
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
  for (const JsonNode& map : json("d/dungeon.world")["maps"].elements())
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
    return dungeon_objection(JsonNode::parse(dungeon.dump(), "spoiled"));
  };
  EXPECT_THAT(spoiled('k', '.', 8), HasSubstr("keys can run out"));
  EXPECT_THAT(spoiled('D', '#', 1), HasSubstr("leads nowhere"));
}

TEST_F(Dungeons, TheCheckerNoticesDangerAtTheStartSpareKeysAndMissingTreasure) {
  ASSERT_EQ(roomsmith("dungeon --rooms 8 --set dungeon.candidates=8 --out d").status, 0);
  const auto with_legend = [&](const std::string& place, const auto& spoil) {
    Json dungeon = json("d/dungeon.json").json();
    for (Json& entry : dungeon["rooms"]) {
      for (Json& tile : entry["room"]["legend"]) {
        if (entry["kind"] == place) spoil(tile);
      }
    }
    return DungeonReferee().objection(dungeon);
  };
  const auto hurt_at_start = [](Json& tile) {
    if (tile["name"] == "start") tile["effects"]["hurt"]["health"] = 1;
  };
  const auto drop_keys = [](Json& tile) {
    if (tile["name"] == "boss") tile["effects"]["gain"]["keys"] = 3;
  };
  const auto empty_it = [](Json& tile) {
    if (tile["role"] == "item" && tile["name"] != "key") tile["role"] = "floor";
  };
  EXPECT_EQ(with_legend("start", hurt_at_start), "the start is not safe");
  EXPECT_EQ(with_legend("boss", drop_keys), "there are more than two spare keys");
  EXPECT_EQ(with_legend("treasure", empty_it), "a treasure room is empty");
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

TEST_F(Dungeons, APoolIsToldThatItsDoorsDoNotLineUp) {
  const std::string askew =
      R"(--set 'room.doors=["north", "south", {"side": "east", "offset": 2}, {"side": "west", "offset": 6}]' )";
  ASSERT_EQ(roomsmith("generate --count 15 --out pool " + askew).status, 0);
  for (const std::string& source : {std::string("pool"), askew + "--set dungeon.candidates=2"}) {
    const Finished refused = roomsmith("dungeon --rooms 12 --out d " + source);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, testing::ContainsRegex(
                                 "east and west doors do not line up: east at y 2 .*west at y 6"));
    EXPECT_THAT(refused.err, testing::Not(HasSubstr("lacks")));
  }
  ASSERT_EQ(roomsmith(R"(generate --out wide --set 'room.doors=[{"side": "north", "width": 3}, )"
                      R"("south", "east", "west"]')")
                .status,
            0);
  EXPECT_THAT(roomsmith("dungeon wide --out d").err,
              HasSubstr("north and south doors do not line up: north at x 7 to 9 (20 doors)"));
}

TEST_F(Dungeons, APoolIsToldOfOtherCausesThanItsDoors) {
  ASSERT_EQ(roomsmith("generate --count 30 --size 7x5 --out small").status, 0);
  EXPECT_THAT(roomsmith("dungeon small --rooms 40 --set dungeon.boss=null --out d").err,
              HasSubstr("too few rooms"));
  write("tiny/a.txt", "##D##\n##.##\nD...D\n##.##\n##D##\n");
  write("tiny/b.txt", "##D##\n##.##\nDc..D\n##.##\n##D##\n");
  EXPECT_THAT(roomsmith("dungeon tiny --rooms 2 --out d").err, HasSubstr("place for the boss"));
}

TEST_F(Dungeons, NameEachRoomThatIsLeftOutEvenWhenTheyFail) {
  const std::string wall(17, '#');
  const auto room = [&](const std::string& middle) {
    const std::string open = "#...............#\n#...............#\n#...............#\n";
    return wall + "\n" + open + middle + "\n" + open + wall + "\n";
  };
  ASSERT_EQ(roomsmith("generate --count 20 --out pool").status, 0);
  write("pool/x/first.txt", room("D...c...........D"));
  write("pool/x/second.txt", room("D...c...........D"));
  write("pool/x/small.txt", "#####\nD...D\n#...#\n#...#\n#####\n");
  write("pool/x/faulty.txt", room("De..............D"));
  write("pool/x/stairs.txt", room("#.......D.......#"));
  for (const int rooms : {6, 60}) {
    const Finished told = roomsmith(fmt::format("dungeon pool --rooms {0} --out d{0}", rooms));
    EXPECT_EQ(told.status, rooms == 6 ? 0 : 2);
    for (const char* line :
         {"4 rooms left out", "pool/x/second.txt: repeats pool/x/first.txt",
          "pool/x/small.txt: is 5x5, and the pool's commonest size is 17x9",
          "pool/x/faulty.txt: is faulty (danger-at-door at 1,4)",
          "pool/x/stairs.txt: has no door to join it by: its door at 8,4 is not in its outer wall"})
      EXPECT_THAT(told.err, HasSubstr(line));
  }
}

TEST_F(Dungeons, KeepEachPoolRoomsTagsAndOrigin) {
  const std::string make = "generate --config shooter --count 30 --out pool/";
  ASSERT_EQ(roomsmith(make + R"(a --seed 1 --set 'export.tags=["ice", "act1"]')").status, 0);
  ASSERT_EQ(roomsmith(make + R"(b --seed 2 --set 'export.tags=["fire"]' )"
                             "--set tiles.coin.properties.worth=5")
                .status,
            0);
  const Finished made = roomsmith(R"(dungeon pool --set 'export.tags=["act1"]' --out d)");
  ASSERT_EQ(made.status, 0) << made.err;
  EXPECT_THAT(made.err, HasSubstr("its tile \"coin\" differs in its properties"));
  std::set<std::string> tag_lists;
  for (const JsonNode& entry : json("d/dungeon.json")["rooms"].elements()) {
    const JsonNode room = entry["room"];
    const bool is_ice = has("pool/a/" + entry["source"].text() + ".json");
    const JsonNode source =
        json((is_ice ? "pool/a/" : "pool/b/") + entry["source"].text() + ".json");
    EXPECT_EQ(room["tags"].dump(), is_ice ? R"(["ice","act1"])" : R"(["fire","act1"])");
    EXPECT_EQ(room["origin"]["index"].dump(), source["origin"]["index"].dump());
    EXPECT_EQ(std::ranges::count(room["origin"]["doors"].text(), '+') + 1,
              std::ssize(room["doors"].elements()));
    tag_lists.insert(room["tags"].dump());
  }
  EXPECT_EQ(tag_lists.size(), 2);
  for (const std::string maps : {"d/*.tmx", "d/dungeon.ldtk"}) {
    std::set<std::string> read_back;
    for (const JsonNode& room : roomsmith("export --out - " + maps).lines())
      read_back.insert(room["tags"].dump());
    EXPECT_EQ(read_back, tag_lists) << maps;
  }
}

TEST_F(Dungeons, SayWhichConstraintsTheirKeysAndBossBreak) {
  const Finished made = roomsmith(
      "dungeon --config ally --rooms 4 --set dungeon.candidates=4 --set room.counts.key=0 --out d");
  EXPECT_EQ(made.status, 0);
  EXPECT_THAT(made.err,
              testing::AllOf(HasSubstr("room.counts.key does not hold in the room at "),
                             HasSubstr("room.counts.ally does not hold in the room at ")));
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
