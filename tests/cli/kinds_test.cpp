#include <gmock/gmock.h>

#include "tests/support/interruptions.h"
#include "tests/support/islands.h"
#include "tests/support/manual.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

class Kinds : public testing::Test, public Workspace {
 protected:
  Kinds() {
    write("game.json", R"({
      "run": {"batches": 4, "batch_size": 60, "keep": 9},
      "pieces": {"bar": {"drawings": {"wall": ["###"], "pit": ["OOO"]}, "count": 0}},
      "kinds": {
        "brawl": {"weight": 2, "about": "Many enemies.", "config": {
          "room": {"counts": {"enemy": [4, 6]}}, "pieces": {"bar": {"count": 1}},
          "pool": {"min_route_difference": 0.1},
          "engagement": {"only": true, "terms": {"difficulty": {"curve": [[0, 0], [1, 1]]}}}}},
        "cellar": {"config": {
          "room": {"width": 9, "height": 7}, "tiles": {"grunt": null, "archer": null}}},
        "spare": {"weight": 0, "config": {"room": {"width": 11}}}}})");
  }

  std::vector<JsonNode> rooms_in(const std::string& folder) const {
    std::vector<JsonNode> rooms;
    for (const auto& [name, text] : files(folder)) {
      if (name.ends_with(".json")) rooms.push_back(JsonNode::parse(text, name));
    }
    return rooms;
  }

  static std::map<std::string, int> by_kind(const std::vector<JsonNode>& rooms) {
    std::map<std::string, int> counts;
    for (const JsonNode& room : rooms) ++counts[room["kind"].text_or("")];
    return counts;
  }

  std::string refused(const std::string& arguments) const {
    const Finished result = roomsmith(arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    return result.err;
  }
};

TEST_F(Kinds, EachFillsItsQuotaByItsOwnRulesOnAnyThreadCount) {
  ASSERT_EQ(roomsmith("run --config game.json --threads 1 --out a").status, 0);
  ASSERT_EQ(roomsmith("run --config game.json --threads 3 --out b").status, 0);
  EXPECT_TRUE(timeless(*this, "a") == timeless(*this, "b"));
  EXPECT_THAT(by_kind(rooms_in("a/rooms")), ElementsAre(Pair("brawl", 6), Pair("cellar", 3)));
  for (const JsonNode& room : rooms_in("a/rooms")) {
    const bool is_brawl = room["kind"].text() == "brawl";
    const auto enemies =
        std::ranges::count_if(room["entities"].elements(),
                              [](const JsonNode& one) { return one["role"].text() == "enemy"; });
    EXPECT_EQ(room["width"].integer(), is_brawl ? 17 : 9);
    EXPECT_TRUE(is_brawl ? enemies >= 4 && enemies <= 6 : enemies == 0) << enemies;
    EXPECT_EQ(room["origin"]["pieces"].elements().size(), is_brawl ? 1 : 0);
    const JsonNode playtest = room["playtest"];
    if (!is_brawl) continue;
    EXPECT_NEAR(playtest["engagement"].number(), playtest["measures"]["difficulty"].number(), 1e-5);
  }
}

TEST_F(Kinds, EachLearnsTablesThatMakeItsRoomsAgain) {
  ASSERT_EQ(roomsmith("run --config game.json --out a").status, 0);
  const Config learned = config_of({path("game.json"), path("a/tables.json")});
  const auto weights = [&](const char* kind) {
    return learned.of_kind(kind).tables.at("generator").weights;
  };
  EXPECT_NE(weights("brawl"), weights("cellar"));
  EXPECT_NE(weights("brawl"), weights("spare"));
  EXPECT_FALSE(learned.of_kind("cellar").tiles->named("grunt"));
  EXPECT_THAT(by_kind(roomsmith("generate --config a/tables.json --count 12 --out -").lines()),
              ElementsAre(Pair("brawl", 8), Pair("cellar", 4)));
}

TEST_F(Kinds, OneThatFallsShortSaysWhyAndTakesNothingFromTheOthers) {
  const Finished result =
      roomsmith("run --config game.json --set kinds.cellar.config.targets.loops=50..60 --out a");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, AllOf(HasSubstr("cellar kept 0 of the 3"), HasSubstr("loops=50..60")));
  EXPECT_THAT(by_kind(rooms_in("a/rooms")), ElementsAre(Pair("brawl", 6)));
}

TEST_F(Kinds, TheBatchGoesWhereItIsNeeded) {
  roomsmith("run --config game.json --set kinds.cellar.config.targets.loops=50..60 --out a");
  std::map<std::string, std::vector<int>> rooms;
  for (const JsonNode& line : shell("cat a/history.jsonl").lines())
    rooms[line["kind"].text()].push_back(line["rooms"].integer());
  EXPECT_EQ(rooms["cellar"].at(0), 20);
  EXPECT_GT(rooms["cellar"].at(1), 30);
}

TEST_F(Kinds, ResumeToTheSameBytes) {
  expect_to_resume_after_kills("run --config " + path("game.json") + " --out folder", 5);
}

TEST_F(Kinds, AreMergedAndCarriedOn) {
  for (const char* island : {"1", "2"})
    ASSERT_EQ(
        roomsmith(fmt::format("run --config game.json --shard {0}/2 --out {0}", island)).status, 0);
  ASSERT_EQ(shell("roomsmith merge 1 2 --out a && roomsmith merge 2 1 --out b").status, 0);
  EXPECT_TRUE(files("a/rooms") == files("b/rooms"));
  ASSERT_EQ(roomsmith("run --config game.json --from a --batches 1 --seed 5 --out c").status, 0);
  for (const char* folder : {"a/rooms", "c/rooms"})
    EXPECT_THAT(by_kind(rooms_in(folder)), ElementsAre(Pair("brawl", 6), Pair("cellar", 3)));
  const auto ids = [&](const char* folder) {
    std::vector<std::string> all;
    for (const JsonNode& room : rooms_in(folder)) all.push_back(room["id"].text());
    return all;
  };
  EXPECT_THAT(ids("c/rooms"), testing::Contains(testing::AnyOfArray(ids("a/rooms"))));
}

TEST_F(Kinds, AreChosenByAFlagAndKeptByExports) {
  EXPECT_THAT(
      by_kind(roomsmith("generate --config game.json --kind spare --count 2 --out -").lines()),
      ElementsAre(Pair("spare", 2)));
  ASSERT_EQ(roomsmith("generate --config game.json --count 6 --out a").status, 0);
  EXPECT_EQ(roomsmith("check a --kind cellar").out, "2 proved\n");
  for (const JsonNode& room :
       roomsmith("playtest a --config game.json --kind brawl --json").lines())
    EXPECT_NEAR(room["engagement"].number(), room["measures"]["difficulty"].number(), 1e-5);
  for (const char* format : {"json", "tmx", "tmj", "ldtk"}) {
    ASSERT_EQ(shell(fmt::format("roomsmith export a --format {0} --out {0} && "
                                "roomsmith export {0} --format json --out {0}-back",
                                format))
                  .status,
              0);
    EXPECT_EQ(by_kind(rooms_in(format + std::string("-back"))), by_kind(rooms_in("a"))) << format;
  }
}

TEST_F(Kinds, AreComparedOneByOne) {
  write("rich.json",
        R"({"kinds": {"cellar": {"config": {"room": {"counts": {"coin": [9, 10]}}}}}})");
  ASSERT_EQ(roomsmith("run --config game.json --keep 18 --out a").status, 0);
  ASSERT_EQ(roomsmith("run --config game.json --config rich.json --keep 18 --out b").status, 0);
  std::vector<std::string> richer;
  for (const JsonNode& row : roomsmith("compare a b --json").lines()) {
    if (row["group"].text() == "kept" && row["name"].text() == "count.coin" &&
        row["clear"].flag() && row["kind"].present())
      richer.push_back(row["kind"].text());
  }
  EXPECT_THAT(richer, ElementsAre("cellar"));
}

TEST_F(Kinds, EachHasItsOwnTaste) {
  ASSERT_EQ(roomsmith("generate --config game.json --count 150 --out a").status, 0);
  std::string ratings = "id,rating\n";
  for (const JsonNode& room :
       roomsmith("playtest a --config game.json --kind cellar --json").lines())
    ratings += fmt::format("{},{}\n", room["id"].text(), -10 * room["measures"]["loot"].number());
  write("ratings.csv", ratings);
  ASSERT_EQ(roomsmith("taste a --config game.json --ratings ratings.csv --out taste.json").status,
            0);
  const auto scores = [&](const std::string& flags) {
    return roomsmith("playtest a --json --config game.json " + flags).out;
  };
  EXPECT_NE(scores("--kind cellar"), scores("--config taste.json --kind cellar"));
  EXPECT_EQ(scores("--kind brawl"), scores("--config taste.json --kind brawl"));
}

TEST_F(Kinds, YieldToFlags) {
  for (const JsonNode& room :
       roomsmith("generate --config game.json --size 13x9 --count 3 --out -").lines())
    EXPECT_EQ(room["width"].integer(), 13);
}

TEST_F(Kinds, MistakesNameTheKindAndTheKey) {
  EXPECT_THAT(refused("run --config game.json --kind brwl --out a"), HasSubstr("\"brawl\"?"));
  const auto with = [&](const std::string& config) {
    write("bad.json", R"({"kinds": {"odd": {"config": )" + config + "}}}");
    return refused("generate --config bad.json --out -");
  };
  EXPECT_THAT(with(R"({"seed": 1})"), HasSubstr("kinds.odd.config.seed: holds for all kinds"));
  EXPECT_THAT(with(R"({"room": {"widht": 9}})"),
              HasSubstr("bad.json: kinds.odd.config.room.widht"));
  EXPECT_THAT(with(R"({"room": {"counts": {"coin": 500}}})"),
              AllOf(HasSubstr("odd"), HasSubstr("coin")));
}

TEST_F(Kinds, SlipsThatWouldGiveEmptyRoomsAreNamed) {
  const auto says = [&](const std::string& setting) {
    return roomsmith("generate --config roguelite --kind treasure --count 1 --out - --set '" +
                     setting + "'")
        .err;
  };
  EXPECT_EQ(says("kinds.fight.weight=30"), "");
  EXPECT_THAT(says("kinds.figth.weight=30"), HasSubstr("\"fight\"?"));
  EXPECT_THAT(says("pieces.arna.count=1"), HasSubstr("\"arena\"?"));
  EXPECT_THAT(says(R"(tiles.cactus={"glyph": "C", "role": "solid"})"),
              HasSubstr("was that of chest"));
  EXPECT_THAT(says("tables.encounters.pack=1"), HasSubstr("encounters.budget is 0"));
  ASSERT_EQ(roomsmith("generate --config game.json --kind cellar --count 1 --out a").status, 0);
  EXPECT_THAT(roomsmith("playtest a --config roguelite").err, HasSubstr("has no kind cellar"));
}

TEST_F(Kinds, ADungeonAsksWhereTheyGo) {
  EXPECT_THAT(refused("dungeon --config game.json --out a"), HasSubstr("write a dungeon.plan"));
  write(
      "twice.json",
      R"({"dungeon": {"plan": {"start": {"file": "a.txt"}, "path": ["brawl"], "boss": {"file": "a.txt"}}}})");
  EXPECT_THAT(refused("dungeon --config game.json --config twice.json --out a"),
              HasSubstr("names this file twice"));
}

TEST_F(Kinds, APlainRunPointsToRoguelite) {
  const std::string small = " --batches 1 --batch-size 20 --keep 2";
  const Finished plain = roomsmith("run --out a" + small);
  EXPECT_THAT(plain.out + plain.err, HasSubstr("--config roguelite"));
  EXPECT_THAT(by_kind(rooms_in("a/rooms")), ElementsAre(Pair("", 2)));
  const Finished chosen = roomsmith("run --config default --out b" + small);
  EXPECT_THAT(chosen.out + chosen.err, testing::Not(HasSubstr("roguelite")));
}

TEST_F(Kinds, TheStarterAddsOneToRoguelite) {
  ASSERT_EQ(roomsmith("config --init --out starter.json").status, 0);
  EXPECT_EQ(config_of({path("starter.json")}).kinds.size(), 12);
  const Finished made = roomsmith(
      "run --config starter.json --kind hoard --batches 2 --batch-size 50 --keep 4 --out a");
  EXPECT_EQ(made.status, 0) << made.err;
  EXPECT_THAT(by_kind(rooms_in("a/rooms")), ElementsAre(Pair("hoard", 4)));
}

TEST_F(Kinds, TheManualLeadsToAKindAndAPieceOfOnesOwn) {
  const auto results = follow_page(*this, "docs/kinds.md");
  EXPECT_EQ(results.size(), 4);
  for (const auto& [line, result] : results) EXPECT_EQ(result.status, 0) << line << result.err;
  EXPECT_THAT(by_kind(rooms_in("crypts/rooms")), ElementsAre(Pair("crypt", 6)));
  EXPECT_THAT(by_kind(rooms_in("tombs/rooms")), ElementsAre(Pair("crypt", 6)));
  for (const JsonNode& room : rooms_in("tombs/rooms"))
    EXPECT_THAT(room["rows"].elements().at(5).text(), testing::ContainsRegex("S[Cj]S"));
}

}  // namespace
}  // namespace roomsmith::test
