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

using testing::AnyOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string planned_game = project_file("tests/games/planned-dungeon.json");

class PlannedDungeons : public testing::Test, public Workspace {
 protected:
  Finished plan(const std::string& flags) const {
    return roomsmith("dungeon --config " + planned_game + " --out d --force " + flags);
  }

  // Returns the dungeon, which the referee must accept.
  Json sound(const std::string& flags) {
    const Finished made = plan(flags);
    notes_ = made.err;
    EXPECT_EQ(made.status, 0) << made.err;
    if (made.status != 0) return Json::object();
    EXPECT_EQ(dungeon_objection(json("d/dungeon.json")), "") << flags;
    return json("d/dungeon.json").json();
  }

  std::string refused(const std::string& flags) const {
    const Finished made = plan(flags);
    EXPECT_EQ(made.status, 2) << flags;
    return made.err;
  }

  // Returns the kinds of the rooms in one part of the plan, in the order in which they were laid.
  static std::vector<std::string> kinds_in(const Json& dungeon, const std::string& part) {
    std::vector<std::string> kinds;
    for (const Json& entry : dungeon.value("rooms", Json::array())) {
      if (entry["plan"] == part) kinds.push_back(entry["room"].value("kind", ""));
    }
    return kinds;
  }

  std::string notes_;
};

TEST_F(PlannedDungeons, PassTheRefereeInEverySize) {
  const DungeonFigures figures = dungeons_from_a_stock({planned_game}, 24, 60);
  EXPECT_THAT(figures.objections, IsEmpty());
  EXPECT_EQ(figures.dungeons, 24);
  EXPECT_EQ(figures.rooms_by_size.size(), 5);
  EXPECT_EQ(figures.most_spare_keys, 0);
  EXPECT_EQ(figures.short_of_treasure + figures.short_of_locks, 0);
}

TEST_F(PlannedDungeons, FollowThePlanOnAnyNumberOfThreads) {
  const Json dungeon = sound("--rooms 20 --threads 1");
  const auto hazard = AnyOf("gauntlet", "rink");
  EXPECT_THAT(kinds_in(dungeon, "start"), ElementsAre("quiet"));
  EXPECT_THAT(kinds_in(dungeon, "path"),
              ElementsAre("fight", hazard, "fight", "quiet", "fight", hazard, "fight"));
  EXPECT_THAT(kinds_in(dungeon, "before_boss"), ElementsAre("quiet"));
  EXPECT_THAT(kinds_in(dungeon, "boss"), ElementsAre("lair"));
  EXPECT_THAT(kinds_in(dungeon, "treasure"), ElementsAre("rink", "hoard", "rink", "hoard"));
  EXPECT_THAT(kinds_in(dungeon, "shop"), ElementsAre("shop"));
  for (const Json& entry : dungeon["rooms"]) {
    const Json& room = entry["room"];
    EXPECT_EQ(entry["kind"] == "treasure", room["kind"] == "hoard");
    EXPECT_TRUE(room["origin"].contains("generator"));
    if (room["kind"] == "gauntlet") {
      EXPECT_EQ(room["origin"]["doors"], "east+west");
    }
    if (room["kind"] != "fight" && room["kind"] != "lair") {
      EXPECT_EQ(entry["size"], "1x1");
    }
  }
  const auto first = files("d");
  ASSERT_EQ(plan("--rooms 20 --threads 3").status, 0);
  EXPECT_TRUE(files("d") == first);
}

TEST_F(PlannedDungeons, ColorTheLocksOnTheWayToTheBoss) {
  const Json dungeon = sound("--rooms 20");
  std::map<std::string, Json> behind;
  for (const Json& link : dungeon["links"]) {
    if (link["locked"]) behind[link["lock"]] = dungeon["rooms"][link["to"].get<size_t>()]["plan"];
    if (link["lock"] == "red_lock") {
      EXPECT_EQ(link["price"], Json({{"red_keys", 1}}));
    }
  }
  EXPECT_EQ(behind["red_lock"], "boss");
  EXPECT_EQ(behind["blue_lock"], "path");
  EXPECT_THAT(behind["lock"], AnyOf(Json("treasure"), Json("shop")));
  EXPECT_EQ(shell(R"(cat d/*.tmx | grep -c 'name="lock" .*value="red_lock"')").out, "2\n");
  EXPECT_EQ(shell(R"(grep -o '"__value": *"blue_lock"' d/dungeon.ldtk | wc -l)").out, "2\n");
}

TEST_F(PlannedDungeons, LargeRoomsLeadToTheRightNeighborsInBothEditors) {
  const Json dungeon =
      sound(R"(--rooms 30 --format tmj,ldtk --set 'dungeon.plan.sizes.fight={"1x1": 0}')");
  const auto name_of_room = [&](const Json& index) {
    const Json& entry = dungeon["rooms"][index.get<size_t>()];
    return "Room_" + entry["x"].dump() + "_" + entry["y"].dump();
  };
  // For each cell that has a door, and the room behind it: how many editors say so.
  std::map<std::tuple<int, int, std::string>, int> doors;
  for (const Json& link : dungeon["links"]) {
    doors[{link["from_cell"]["x"], link["from_cell"]["y"], name_of_room(link["to"])}] = 0;
    doors[{link["to_cell"]["x"], link["to_cell"]["y"], name_of_room(link["from"])}] = 0;
  }
  const auto count_door = [&](int x, int y, const Json& leads_to) {
    ++doors[{x / (13 * 16), y / (9 * 16), leads_to}];
  };
  const Json world = json("d/dungeon.world").json();
  for (const Json& map : world["maps"]) {
    const Json tiled = json("d/" + map["fileName"].get<std::string>()).json();
    for (const Json& door : tiled["layers"][1]["objects"]) {
      for (const Json& property : door["properties"]) {
        if (property["name"] != "leads_to") continue;
        count_door(map["x"].get<int>() + door["x"].get<int>(),
                   map["y"].get<int>() + door["y"].get<int>(), property["value"]);
      }
    }
  }
  const Json project = json("d/dungeon.ldtk").json();
  for (const Json& level : project["levels"]) {
    for (const Json& layer : level["layerInstances"]) {
      for (const Json& entity : layer["entityInstances"]) {
        for (const Json& field : entity["fieldInstances"]) {
          if (field["__identifier"] == "leads_to")
            count_door(entity["__worldX"], entity["__worldY"], field["__value"]);
        }
      }
    }
  }
  EXPECT_THAT(doors, testing::Each(testing::Pair(testing::_, 2)));
  std::set<std::string> sizes;
  bool has_two_doors_on_a_side = false;
  for (const Json& entry : dungeon["rooms"]) {
    sizes.insert(entry["size"].get<std::string>());
    std::set<std::string> sides;
    for (const Json& door : entry["room"]["doors"])
      has_two_doors_on_a_side |= !sides.insert(door["side"].get<std::string>()).second;
  }
  EXPECT_THAT(sizes, ElementsAre("1x1", "1x2", "2x1", "2x2", "L"));
  EXPECT_TRUE(has_two_doors_on_a_side);
  EXPECT_EQ(roomsmith("check d/dungeon.ldtk").out, "30 proved\n");
}

TEST_F(PlannedDungeons, TakeRoomsFromAPoolByKindAndSayWhatItLacks) {
  for (const char* kind : {"quiet", "fight", "gauntlet", "rink", "hoard", "lair"}) {
    ASSERT_EQ(roomsmith(fmt::format("generate --config {} --kind {} --count 10 --out pool/{}",
                                    planned_game, kind, kind))
                  .status,
              0);
  }
  const Json dungeon = sound("pool --rooms 16");
  EXPECT_THAT(kinds_in(dungeon, "treasure"), ElementsAre("rink", "hoard", "rink", "hoard"));
  EXPECT_THAT(notes_, HasSubstr("dungeon.plan.branches.shop: the dungeon has 0 of the 1 that are "
                                "wanted, since no more could be built from shop (no room)"));
  sound("pool/quiet pool/gauntlet pool/rink pool/hoard pool/lair --rooms 12");
  EXPECT_THAT(notes_, testing::ContainsRegex("other kinds of the path took . places of fight"));
  EXPECT_THAT(refused("pool/quiet pool/fight --rooms 8"), HasSubstr("The boss has lair (no room)"));
  EXPECT_THAT(roomsmith("dungeon pool --out e").err, HasSubstr("give a config with dungeon.plan"));
}

TEST_F(PlannedDungeons, HoldARoomOfTheDesignersOwn) {
  const std::string hall = "#...........#\n";
  write("game/throne.txt", "#############\n" + hall + "#.#.......#.#\n" + hall + "D........a..#\n" +
                               hall + "#.#.......#.#\n" + hall + "#############\n");
  write("game/game.json", R"({"dungeon": {"plan": {"boss": {"file": "throne.txt"}}}})");
  const Finished made = plan("--config game/game.json --rooms 10");
  ASSERT_EQ(made.status, 0) << made.err;
  const Json dungeon = json("d/dungeon.json").json();
  std::string drawn;
  for (const Json& entry : dungeon["rooms"]) {
    for (const Json& row : entry["kind"] == "boss" ? entry["room"]["rows"] : Json::array())
      drawn += row.get<std::string>() + "\n";
  }
  EXPECT_EQ(drawn, read("game/throne.txt"));

  write("game/throne.txt", "#####\n#...#\nD...#\n#...#\n#####\n");
  EXPECT_THAT(
      refused("--config game/game.json"),
      testing::ContainsRegex("throne.txt, which is 5x5, and a cell of the dungeon is 13x9"));
  EXPECT_THAT(refused(R"(--set 'dungeon.plan.boss={"file": "gone.txt"}')"),
              testing::ContainsRegex("dungeon.plan: .*gone.txt"));
}

TEST_F(PlannedDungeons, AddABossOnlyToAKindThatIsAlsoUsedElsewhere) {
  const std::string gain = R"(The last room gains a "boss")";
  sound("--rooms 6 --set dungeon.plan.boss=fight");
  EXPECT_THAT(notes_, HasSubstr(gain));
  sound(R"(--rooms 6 --set dungeon.plan.boss=fight --set 'dungeon.plan.path=["quiet"]')");
  EXPECT_THAT(notes_, testing::Not(HasSubstr(gain)));
}

TEST_F(PlannedDungeons, DoWithoutWhatCannotBeMade) {
  // The piece must lie in the middle of the room, which in an L is the corner of the notch.
  write("big.json", R"({"kinds": {"lair": {"config": {"pieces": {"throne": {
    "rows": ["###", "#B#", "#.#"], "where": "center", "count": 1}}}}},
    "dungeon": {"plan": {"sizes": {"lair": {"2x2": null, "L": 1}}}}})");
  const Json dungeon = sound("--config big.json --rooms 8");
  EXPECT_THAT(notes_,
              HasSubstr("does without rooms of the kind lair in the size L: pieces.throne"));
  for (const Json& entry : dungeon["rooms"]) {
    if (entry["kind"] == "boss") {
      EXPECT_EQ(entry["size"], "1x1");
    }
  }
  sound("--rooms 5");
  EXPECT_THAT(notes_, HasSubstr("dungeon.plan.branches.shop: the dungeon has 0 of the 1"));
}

TEST_F(PlannedDungeons, SayWhereAPlanIsWrong) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {R"('dungeon.plan.path=["figth"]')", R"(did you mean "fight"?)"},
      {"dungeon.plan.boss=null", R"(dungeon.plan: has no "boss")"},
      {"dungeon.plan.branches.inn.every=4", R"(dungeon.plan.branches.inn: has no "rooms")"},
      {"dungeon.plan.sizes.fight.3x1=1", "dungeon.plan.sizes.fight.3x1: unknown key"},
      {"dungeon.plan.sizes.lair.2x2=0", "dungeon.plan.sizes.lair: has no weight"},
      {"kinds.shop.config.room.width=15", "the kind shop is 15x9"},
      {R"('dungeon.colors=[{"lock": "red_lock"}]')", "needs both tiles"},
      {R"('dungeon.colors=[{"lock": "red_lock", "key": "key"}]')", "dungeon.colors: \"red_lock\""},
      {R"('dungeon.colors=[{"lock": "lock", "key": "key"}]')", "a resource of its own"},
      {"dungeon.plan.treasure=null --set dungeon.treasure_rooms=2", "the plan has no treasure"},
      {"kinds.shop.config.room.counts.coin=500", "in the kind shop: room.counts."},
      {"dungeon.loot=key", "dungeon.loot: must name a free item"}};
  for (const auto& [setting, message] : mistakes)
    EXPECT_THAT(refused("--set " + setting), HasSubstr(message));
}

TEST_F(PlannedDungeons, TheRogueliteRisesToItsBoss) {
  ASSERT_EQ(roomsmith("dungeon --config roguelite --rooms 30 --out d").status, 0);
  EXPECT_EQ(dungeon_objection(json("d/dungeon.json")), "");
  const Json dungeon = json("d/dungeon.json").json();
  std::vector<double> depths;
  std::vector<double> difficulties;
  for (const Json& entry : dungeon["rooms"]) {
    const Json& room = entry["room"];
    if (room["kind"] != "fight") continue;
    depths.push_back(entry["depth"]);
    difficulties.push_back(room["playtest"]["measures"]["difficulty"]);
    EXPECT_GE(room["origin"]["pieces"].size(), entry["cells"].size());
  }
  EXPECT_GT(spearman(depths, difficulties), 0.5);
  EXPECT_THAT(kinds_in(dungeon, "treasure"), Contains(AnyOf("blocks", "ice")));
}

TEST_F(PlannedDungeons, ExportedMapsNameTheKindOfTheirRoom) {
  ASSERT_EQ(
      roomsmith("generate --config " + planned_game + " --kind shop --count 1 --out shop").status,
      0);
  ASSERT_EQ(roomsmith("generate --count 1 --out plain").status, 0);
  for (const std::string folder : {"shop", "plain"})
    ASSERT_EQ(roomsmith(fmt::format("export {0} --format tmx,ldtk --out maps/{0}", folder)).status,
              0);
  EXPECT_THAT(shell("grep room_kind maps/shop/*.tmx").out, HasSubstr(R"(value="shop")"));
  const Json project = Json::parse(shell("cat maps/shop/*.ldtk").out);
  std::map<std::string, Json> fields;
  for (const Json& field : project["levels"][0]["fieldInstances"])
    fields[field["__identifier"]] = field["__value"];
  EXPECT_EQ(fields["room_kind"], "shop");
  EXPECT_THAT(shell("cat maps/plain/*.tmx maps/plain/*.ldtk").out,
              testing::Not(HasSubstr("room_kind")));
}

}  // namespace
}  // namespace roomsmith::test
