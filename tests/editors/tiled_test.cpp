#include <gmock/gmock.h>

#include "input/files.h"
#include "tests/support/tiled_workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

constexpr const char* own_tiles =
    R"(<tileset name="art" tilewidth="8" tileheight="8" tilecount="20" columns="5">
  <image source="art.png" width="40" height="32"/>
  <tile id="1" class="Wall"/><tile id="2" type="coin"/>
  <tile id="3"><properties><property name="kind" value="hole"/></properties></tile></tileset>)";

class Tiled : public testing::Test, public TiledWorkspace {
 protected:
  void write_map(
      const std::string& body,
      const std::string& attributes = R"(orientation="orthogonal" width="6" height="5")") const {
    write("art.tsx", own_tiles);
    write(
        "m.tmx",
        fmt::format(
            R"(<map {} tilewidth="8" tileheight="8"><tileset firstgid="1" source="art.tsx"/>{}</map>)",
            attributes, body));
  }

  static std::string layer(const std::string& data,
                           const std::string& encoding = R"(encoding="csv")") {
    return fmt::format(R"(<layer name="ground" width="6" height="5"><data {}>{}</data></layer>)",
                       encoding, data);
  }

  std::string refused() const {
    const Finished read = roomsmith("check m.tmx");
    EXPECT_EQ(read.status, 2);
    EXPECT_THAT(read.err, HasSubstr("m.tmx"));
    return read.err;
  }

  const std::string walls_ = "2,2,2,2,2,2, 2,0,0,0,0,2, 2,0,0,0,0,2, 2,0,0,0,0,2, 2,2,2,2,2,2";
};

TEST_F(Tiled, RoomsComeBackFromTheRealTiledWithNoConfig) {
  write(
      "game.json",
      R"({"tiles": {"<gem> & \"é\"": {"glyph": "◆", "role": "item"}}, "room": {"counts": {"<gem> & \"é\"": 1}}})");
  ASSERT_EQ(roomsmith("generate --count 6 --config game.json --format json --out made").status, 0);
  ASSERT_EQ(roomsmith("export made --format tmx,tmj --out maps").status, 0);
  const Finished converted = shell(
      R"(mkdir xml json; export QT_QPA_PLATFORM=offscreen HOME=$PWD; cd maps; for map in *.tmx; do
      id=${map%.tmx}; tiled --export-map json $id.tmx ../json/$id.json && tiled --export-map tmx $id.tmj ../xml/$id.tmx || exit; done)");
  ASSERT_EQ(converted.status, 0) << converted.err;
  ASSERT_EQ(rows_of("made").size(), 6 * 9);
  for (const char* path : {"maps/*.tmx", "maps/*.tmj", "xml", "json"})
    EXPECT_EQ(rows_of(path), rows_of("made")) << path;
}

TEST_F(Tiled, ScoresArePropertiesAndHoldUntilTheMapIsEdited) {
  ASSERT_EQ(roomsmith("run --batches 1 --batch-size 20 --keep 1 --out r").status, 0);
  ASSERT_EQ(shell("roomsmith export r --format tmx --out maps && cp maps/*.tmx m.tmx").status, 0);
  EXPECT_THAT(read("m.tmx"), HasSubstr(R"(<property name="engagement" type="float")"));
  EXPECT_EQ(roomsmith("export m.tmx --out -").out, roomsmith("export r --out -").out);
  shell("sed -i '/ gid=/,/<.object>/d' m.tmx");
  EXPECT_FALSE(roomsmith("export m.tmx --out -").lines().at(0)["playtest"].present());
}

TEST_F(Tiled, ReadsFlipsGroupsObjectsAndTemplates) {
  write(
      "chest.tx",
      R"(<template><tileset firstgid="7" source="art.tsx"/><object gid="2147483657" width="8" height="8"/></template>)");
  write("gate.tj", R"({"type": "template", "object": {"type": "door", "width": 16, "height": 8}})");
  write_map(layer("2147483650,1073741826,536870914,3758096386,2,2, 2,4,0,0,0,2, 2,0,0,0,0,2, "
                  "2,0,0,0,0,2, 2,2,2,2,2,2") +
            R"(
    <group offsetx="8"><objectgroup offsety="8">
      <object template="chest.tx" x="8" y="16"/><object template="gate.tj" x="8" y="24"/>
      <object class="grunt" x="28" y="4"><point/></object><object name="a note" x="0" y="0" width="40" height="40"/>
      <object gid="3" x="24" y="16" width="8" height="8" rotation="90"/>
    </objectgroup></group>)");
  EXPECT_EQ(rows_of("m.tmx --set tiled.tiles.pit=kind=hole"),
            (Rows{"######", "#O..e#", "#.c..#", "#...c#", "##DD##"}));
}

TEST_F(Tiled, CropsAnInfiniteMap) {
  write_map(
      R"(<layer><data encoding="csv"><chunk x="-4" y="-2" width="4" height="2">0,2,2,2, 0,2,0,0</chunk>
      <chunk x="0" y="2" width="2" height="2">3,2, 0,0</chunk></data></layer>)",
      R"(orientation="orthogonal" width="1" height="1" infinite="1")");
  EXPECT_EQ(rows_of("m.tmx"), (Rows{"###..", "#....", ".....", ".....", "...c#"}));
}

TEST_F(Tiled, AnUnmappedTileGetsAConfigThatWorks) {
  write_map(layer("9" + walls_.substr(1)));
  const std::string message = refused();
  EXPECT_THAT(message, HasSubstr("art:8"));
  write("fix.json", message.substr(message.find("{\"tiled\"")));
  EXPECT_EQ(rows_of("m.tmx --config fix.json")[0], "######");
}

TEST_F(Tiled, WritesWithTheDesignersTileSetAndPicksWallsByNeighbors) {
  write("art/art.tsx", own_tiles);
  write("room.txt", "##D##\n#...#\n#.#c#\n#.e.#\n#####\n");
  EXPECT_THAT(roomsmith("export room.txt --format tmj --tileset art/art.tsx --out no").err,
              HasSubstr(R"({"tiled":{"tiles":{"floor":0}}})"));
  write(
      "art/game.json",
      R"({"tiled": {"tileset": "art.tsx", "tiles": {"floor": 0, "wall": {"any": "Wall", "neighbors": {"none": 10, "NSW": 11}}}}})");
  ASSERT_EQ(shell("roomsmith export room.txt --format tmx --config art/game.json --out maps && cp "
                  "maps/*.tmx maps/m")
                .status,
            0);
  EXPECT_THAT(read("maps/m"), HasSubstr("\n12,1,11,1,2,\n"));
  EXPECT_THAT(read("maps/m"), HasSubstr(R"(source="../art/art.tsx")"));
  for (const char* flags : {"", "--config art/game.json --set tiled.layers=[\\\"ground\\\"]"})
    EXPECT_EQ(rows_of(std::string("maps ") + flags), rows_of("room.txt"));
}

TEST_F(Tiled, RefusesBrokenMapsByTheirCause) {
  write_map(layer("2,2,2"));
  EXPECT_THAT(refused(), HasSubstr("is cut off"));
  write_map(layer("eJxjYBgFo2AUjIJRMApGwVAHAAfQAAE=", R"(encoding="base64" compression="zlib")"));
  EXPECT_THAT(refused(), HasSubstr("unpacks past the limit"));
  write_map(layer("eJxjYA==", R"(encoding="base64" compression="zlib")"));
  EXPECT_THAT(refused(), HasSubstr("cut off or damaged"));
  write_map(
      R"(<layer width="90000" height="90000"><data encoding="base64" compression="zstd">AAAA</data></layer>)");
  EXPECT_THAT(refused(), HasSubstr("limit of 64 MiB"));
  write_map(layer(walls_), R"(orientation="isometric" width="6" height="5")");
  EXPECT_THAT(refused(), HasSubstr("\"isometric\" is not supported"));
  write_map(layer(walls_));
  shell("rm art.tsx");
  EXPECT_THAT(refused(), HasSubstr("tile set art.tsx is missing"));
  write("m.tmx", read("m.tmx").substr(0, 150));
  EXPECT_THAT(refused(), HasSubstr("not valid XML"));
}

TEST_F(Tiled, ReadsOtherPeoplesMaps) {
  if (shared_data("tiled").empty()) GTEST_SKIP() << "../shared/data is absent";
  const std::string mapping =
      " --set 'tiled.tiles={\"wall\": \"*\", \"pit\": \"29-32\", \"floor\": 8}'";
  int read = 0;
  for (const JsonNode& line :
       roomsmith("check --json --set check.budget=1000 " + shared_data("tiled") + mapping)
           .lines()) {
    if (line["verdict"].text() != "unreadable") {
      ++read;
      continue;
    }
    EXPECT_THAT(
        line["faults"].elements()[0]["message"].text(),
        testing::ContainsRegex(
            "is [123]x[123]; each side must be 5|no tile layer|\"oblique\" is not supported"));
  }
  EXPECT_EQ(read, 16);
  const Rows csv = rows_of(shared_data("tiled/tiled_csv.tmx") + mapping);
  EXPECT_THAT(csv.at(0), testing::StartsWith("#####OOOOOO."));
  for (const char* kind : {"", "_external", "_gzip", "_zlib", "_zstandard"}) {
    EXPECT_EQ(rows_of(shared_data(fmt::format("tiled/tiled_base64{}.tmx", kind)) + mapping), csv)
        << kind;
  }
}

}  // namespace
}  // namespace roomsmith::test
