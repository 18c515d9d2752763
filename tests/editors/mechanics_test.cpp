// Rooms with mechanics, in Tiled and in LDtk.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/editors/tiled_tile_set.h"
#include "tests/support/tiled_workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class MechanicsInEditors : public testing::Test, public TiledWorkspace {
 protected:
  // Returns the room that has this as its second row, as a Tiled map.
  Json map_with(const std::string& row, const std::string& flags = "") const {
    write("room.txt", "###D###\n" + row + "\n#.....#\n#.....#\n#######\n");
    const Finished written = shell(
        "roomsmith export room.txt --config mechanics --out - >room.jsonl && "
        "roomsmith export room.jsonl --format tmj --out maps " +
        flags);
    EXPECT_EQ(written.status, 0) << written.err;
    return Json::parse(read("maps/" + json("room.jsonl")["id"].text() + ".tmj"));
  }

  std::string row_of(const Json& map, const std::string& flags = "") const {
    return rows_of(write("maps/edited.tmj", map.dump()) + " " + flags).at(1);
  }

  static Json& terrain_at(Json& map, int x) { return map["layers"][0]["data"][7 + x]; }
  static Json& entities_of(Json& map) { return map["layers"][2]["objects"]; }
  static void move_east(Json& object, int tiles) {
    object["x"] = object["x"].get<int>() + tiles * object["width"].get<int>();
  }

  static std::string properties_of(const Json& holder) {
    std::string text;
    for (const Json& property : holder["properties"])
      text += fmt::format("{}={} ", property["name"].get<std::string>(), property["value"].dump());
    return text;
  }
};

TEST_F(MechanicsInEditors, EveryMechanicComesBackWithNoConfigAndNoNote) {
  write("game.json", R"({"extends": "mechanics", "gameplay": {"moves": 8}, "tiles": {
      "door": {"effects": {"open_when": "cleared"}}, "start": {"on": "ice"},
      "coin": {"on": "red_gate"}}})");
  write("made.jsonl",
        roomsmith("export --config game.json --out - " + project_file("tests/games/mechanics.txt"))
            .out);
  ASSERT_EQ(shell("roomsmith export made.jsonl --format tmx,tmj,ldtk --out maps").status, 0);
  run_tiled("tiled --export-map json maps/*.tmx maps/saved.json");
  for (const char* path : {"maps/*.tmx", "maps/*.tmj", "maps/saved.json", "maps/rooms.ldtk"}) {
    const Finished back = roomsmith(fmt::format("export {} --out -", path));
    EXPECT_EQ(back.out, read("made.jsonl")) << path;
    EXPECT_EQ(back.err, "") << path;
  }
}

TEST_F(MechanicsInEditors, SokobanLevelsComeBackWithTheirTitles) {
  const std::string levels = project_file("tests/games/levels.xsb");
  ASSERT_EQ(roomsmith("export --config sokoban --format xsb,ldtk --out a " + levels).status, 0);
  EXPECT_EQ(roomsmith("check a/rooms.ldtk").out, "3 proved\n");
  ASSERT_EQ(roomsmith("export a/rooms.ldtk --format xsb,tmx --out b").status, 0);
  EXPECT_EQ(read("b/rooms.xsb"), read("a/rooms.xsb"));
  EXPECT_EQ(roomsmith("check b/*.tmx").out, "3 proved\n");
}

TEST_F(MechanicsInEditors, AnEngineSeesTheGroundUnderAnEntityAndItsEffects) {
  Json map = map_with("#*t...#");
  const auto tile_at = [&](int x) {
    return map["tilesets"][0]["tiles"][terrain_at(map, x).get<int>() - 1];
  };
  EXPECT_EQ(entities_of(map)[0]["type"], "crate");
  EXPECT_EQ(properties_of(tile_at(1)), R"(role="floor" hold="plates" )");
  EXPECT_EQ(properties_of(entities_of(map)[1]), R"(role="enemy" on="pit" )");
  EXPECT_EQ(tile_at(2)["type"], "pit");
}

TEST_F(MechanicsInEditors, ACrateCanBeDraggedOffItsPlateAndOntoAnother) {
  Json map = map_with("#*._~.#");
  move_east(entities_of(map)[0], 1);
  EXPECT_EQ(row_of(map), "#_$_~.#");
  move_east(entities_of(map)[0], 1);
  EXPECT_EQ(row_of(map), "#_.*~.#");
  move_east(entities_of(map)[0], 1);
  EXPECT_EQ(row_of(map), "#_._$.#");
  EXPECT_THAT(roomsmith("check maps/edited.tmj").err,
              HasSubstr("the ground was left out: crate on ice at 4,1; define a tile"));
  write("game.json", R"({"extends": "mechanics",
      "tiles": {"skid": {"glyph": "K", "role": "block", "on": "ice"}}})");
  EXPECT_EQ(row_of(map, "--config game.json"), "#_._K.#");
}

TEST_F(MechanicsInEditors, GroundOnAnUpperLayerDoesNotCoverWhatStandsOnIt) {
  Json map = map_with("#*t...#");
  std::swap(map["layers"][0], map["layers"][2]);
  EXPECT_EQ(row_of(map), "#*t...#");
}

TEST_F(MechanicsInEditors, AFlippedOrRotatedTilePointsAsItIsDrawn) {
  Json map = map_with("#>>>E~#");
  const auto flip = [&](int x, Gid flips) {
    terrain_at(map, x) = terrain_at(map, x).get<Gid>() | flips;
  };
  flip(1, flipped_horizontally);
  flip(2, flipped_vertically);
  flip(3, flipped_diagonally | flipped_horizontally);
  flip(4, flipped_diagonally | flipped_vertically);
  flip(5, flipped_horizontally);
  EXPECT_EQ(row_of(map), "#<>VN~#");
  // A quarter turn to the left swings a tile object from the east of its origin to the west.
  entities_of(map).push_back({{"gid", without_flips(terrain_at(map, 2))},
                              {"x", 6 * map["tilewidth"].get<int>()},
                              {"y", 2 * map["tileheight"].get<int>()},
                              {"rotation", -90}});
  EXPECT_EQ(row_of(map), "#<>VNA#");
}

TEST_F(MechanicsInEditors, FlipsCountInATableOfIdsAndMustLeadToATile) {
  write("a.csv", fmt::format("1,1,2,1,1\n1,29,{},0,1\n1,0,0,0,1\n1,0,0,0,1\n1,1,1,1,1\n",
                             static_cast<int32_t>(29 | flipped_horizontally)));
  EXPECT_EQ(rows_of("a.csv --config mechanics").at(1), "#><.#");
  EXPECT_THAT(roomsmith("check a.csv --config mechanics --set tiles.conveyor_west=null").err,
              HasSubstr("line 2, column 3: conveyor_east is flipped or rotated to point west"));
}

TEST_F(MechanicsInEditors, OneArrowServesAllDirectionsInATileSetThatMayRotate) {
  write("art.tsx", R"(<tileset name="art" tilewidth="8" tileheight="8" tilecount="3" columns="3">
      <transformations rotate="1"/><image source="art.png" width="24" height="8"/>
      <tile id="0" type="floor"/><tile id="1" type="wall"/><tile id="2" type="conveyor_east"/>
      </tileset>)");
  Json map = map_with("#A>V<.#", "--tileset art.tsx");
  EXPECT_EQ(terrain_at(map, 3), 3 | flipped_diagonally | flipped_horizontally);
  EXPECT_EQ(row_of(map), "#A>V<.#");
}

TEST_F(MechanicsInEditors, ACrateThatIsAnIntGridValueDoesNotEraseItsPlate) {
  write("room.txt", "###D###\n#*$_..#\n#.....#\n#.....#\n#######\n");
  ASSERT_EQ(roomsmith("export room.txt --config mechanics --format ldtk --out p").status, 0);
  Json project = Json::parse(read("p/rooms.ldtk"));
  project["levels"] = project["defs"]["entities"] = Json::array();
  project["defs"]["layers"][1]["intGridValues"].push_back(
      {{"value", 9}, {"identifier", "crate"}, {"groupUid", 0}});
  write("p/mine.ldtk", project.dump());
  const Finished added =
      roomsmith("export room.txt --config mechanics --format ldtk --into p/mine.ldtk --out copy");
  ASSERT_EQ(added.status, 0) << added.err;
  EXPECT_EQ(rows_of("copy/mine.ldtk").at(1), "#*$_..#");
}

}  // namespace
}  // namespace roomsmith::test
