// Maps are written so that Tiled and games keep them.
#include <set>

#include "output/pictures/image.h"
#include "tests/support/tiled_workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class TiledExport : public testing::Test, public TiledWorkspace {
 protected:
  TiledExport() { write("room.txt", "#######\n#.....#\nD.....D\n#..c..#\n#######\n"); }

  // Leaves maps/m.tmx and maps/m.tmj.
  void export_maps(const std::string& arguments) const {
    const Finished finished =
        shell("rm -rf maps; roomsmith export --format tmx,tmj --out maps " + arguments +
              " && mv maps/*.tmx maps/m.tmx && mv maps/*.tmj maps/m.tmj");
    ASSERT_EQ(finished.status, 0) << finished.err;
  }

  std::vector<int64_t> terrain_gids() const {
    std::vector<int64_t> gids;
    for (const JsonNode& gid : json("maps/m.tmj")["layers"].elements().at(0)["data"].elements())
      gids.push_back(gid.wide_integer());
    return gids;
  }

  static std::map<std::string, std::string> properties(const JsonNode& holder) {
    std::map<std::string, std::string> values;
    for (const JsonNode& property : holder["properties"].elements())
      values[property["name"].text()] = property["value"].dump();
    return values;
  }

  static JsonNode first_tile(const JsonNode& map, const std::string& type) {
    for (const JsonNode& tile : map["tilesets"].elements().at(0)["tiles"].elements()) {
      if (tile["type"].text_or("") == type) return tile;
    }
    throw std::runtime_error("the tile set has no " + type);
  }

  // Floor, wall and coin.
  void write_art(const std::string& attributes, const std::string& more = "") const {
    write_swatches("art/t.png", {16, 16}, {Color{}, Color{0, 0, 255}, coin_color});
    write("art/t.tsx",
          fmt::format(
              R"(<tileset name="t" tilewidth="16" tileheight="16" tilecount="3" columns="3" {}>
          <image source="t.png" width="48" height="16"/>
          <tile id="0" type="floor"/><tile id="1" type="wall"/><tile id="2" type="coin"/>{}</tileset>)",
              attributes, more));
  }

  // A room of walls at random, in which each of the 47 cases comes up.
  Room write_rubble() const {
    Random random(7);
    std::string text;
    for (const Cell cell : Size{40, 40}.box())
      text += std::string(random.below(3) == 0 ? "." : "#") + (cell.x == 39 ? "\n" : "");
    write("rubble.txt", text);
    return draw(text);
  }

  // The wall goes on at a place of a Wang id when it fills all the cells that touch there.
  static unsigned wall_places(const Room& room, Cell cell) {
    unsigned places = 0;
    for (size_t place = 0; place < 8; ++place) {
      const Cell step = ring_of_eight[place];
      const auto is_wall = [&](Cell by) { return room.role(cell + by) == TileRole::solid; };
      if (is_wall(step) && is_wall({step.x, 0}) && is_wall({0, step.y})) places |= 1U << place;
    }
    return places;
  }

  // Tile N has the color Stone at the places of N's bits, and Floor at the others. Tile 256 has no
  // colors.
  void write_wang_tiles(const std::string& type, unsigned used, const std::string& more = "",
                        const std::set<unsigned>& only = {}) const {
    std::string tiles;
    for (unsigned id = 0; id < 256; ++id) {
      if ((id & ~used) != 0 || (!only.empty() && !only.contains(id))) continue;
      std::vector<std::string> colors;
      for (size_t place = 0; place < 8; ++place)
        colors.emplace_back((used >> place & 1) == 0 ? "0" : (id >> place & 1) != 0 ? "1" : "2");
      tiles += fmt::format(R"(<wangtile tileid="{}" wangid="{}"/>)", id, join(colors, ","));
    }
    write("wang.tsx",
          fmt::format(
              R"(<tileset name="w" tilewidth="8" tileheight="8" tilecount="257" columns="257">{}
          <image source="w.png" width="2056" height="8"/><wangsets><wangset name="Cave" type="{}" tile="-1">
          <wangcolor name="Stone" color="#ff0000" tile="-1" probability="1"/>
          <wangcolor name="Floor" color="#00ff00" tile="-1" probability="1"/>{}</wangset></wangsets></tileset>)",
              more, type, tiles));
  }

  static constexpr Color coin_color{255, 255, 0};
};

TEST_F(TiledExport, TiledDrawsEntitiesInTheirCellsUnderEveryAlignmentAndOffset) {
  std::vector<std::pair<std::string, std::string>> cases{{"top", R"(<tileoffset x="-8" y="20"/>)"}};
  for (const char* alignment : {"unspecified", "topleft", "top", "topright", "left", "center",
                                "right", "bottomleft", "bottom", "bottomright"})
    cases.emplace_back(alignment, "");
  for (const auto& [alignment, offset] : cases) {
    write_art(fmt::format(R"(objectalignment="{}")", alignment), offset);
    export_maps("room.txt --tileset art/t.tsx");
    const Grid<Color> picture = rendered("maps/m.tmx");
    // The picture grows to hold the terrain's layer, which takes the tile set's offset back.
    const CellRect coin{{48, offset.empty() ? 48 : 68}, 16, 16};
    int misplaced = 0;
    for (const Cell pixel : picture.cells())
      misplaced += (picture[pixel] == coin_color) != coin.contains(pixel) ? 1 : 0;
    EXPECT_EQ(misplaced, 0) << alignment << offset;
    EXPECT_EQ(rows_of("maps/m.tmx"), rows_of("room.txt")) << alignment << offset;
  }
}

TEST_F(TiledExport, AMapOfRelease1ComesBackAsItWasWritten) {
  write_art("");
  export_maps("room.txt --tileset art/t.tsx");
  shell(R"(sed -i 's/ tiledversion="[^"]*"//' maps/m.tmx)");
  write_art(R"(objectalignment="topleft")");
  EXPECT_EQ(rows_of("maps/m.tmx"), rows_of("room.txt"));
}

TEST_F(TiledExport, UsesOnlyTheIdsOfACollectionAndTheSizeOfItsGround) {
  write("s.tsx", R"(<tileset name="s" tilewidth="48" tileheight="40" tilecount="3" columns="0">
      <tile id="2"><image source="a.png" width="16" height="16"/></tile>
      <tile id="6"><image source="b.png" width="16" height="32"/></tile>
      <tile id="30" type="coin"><image source="c.png" width="48" height="40"/></tile></tileset>)");
  export_maps(R"(room.txt --tileset s.tsx --set 'tiled.tiles={"floor": "0-4", "wall": "5-9"}')");
  EXPECT_THAT(terrain_gids(), testing::Each(testing::AnyOf(3, 7)));
  EXPECT_THAT(read("maps/m.tmx"), HasSubstr(R"(tilewidth="16" tileheight="16")"));
  EXPECT_THAT(read("maps/m.tmx"), HasSubstr(R"(gid="31" x="32" y="64" width="48" height="40")"));
  EXPECT_EQ(rows_of("maps/m.tmj"), rows_of("room.txt"));
  EXPECT_THAT(roomsmith(R"(export room.txt --format tmx --tileset s.tsx --out no \
      --set 'tiled.tiles={"floor": 0, "wall": 6}')")
                  .err,
              HasSubstr(R"({"floor":0})"));
}

TEST_F(TiledExport, ATileIsWhatItWasWrittenForInItsOwnTileSetAlone) {
  write_art("");
  export_maps(R"(room.txt --tileset art/t.tsx --set 'tiled.tiles={"floor": 1, "wall": 0}')");
  EXPECT_EQ(rows_of("maps/m.tmx"), rows_of("room.txt"));
  shell(R"(sed -i 's|<layer|<tileset firstgid="9" name="decor"/>&|; s/^1,2,2/1,9,2/' maps/m.tmx)");
  EXPECT_THAT(roomsmith("check maps/m.tmx").err, HasSubstr("decor:0"));
}

TEST_F(TiledExport, HasWhatStrictParsersNeed) {
  export_maps("room.txt");
  for (const char* attribute : {R"( infinite="0")", " tiledversion=", R"( draworder="topdown")"})
    EXPECT_THAT(read("maps/m.tmx"), HasSubstr(attribute));
  const JsonNode map = json("maps/m.tmj");
  EXPECT_FALSE(map["infinite"].flag());
  EXPECT_TRUE(map["tiledversion"].is_text());
  for (const size_t layer : {1, 2})
    EXPECT_EQ(map["layers"].elements().at(layer)["draworder"].text(), "topdown");
}

TEST_F(TiledExport, TerrainKeepsItsPropertiesThroughTiledWithNoConfig) {
  write("game.json", R"({"tiles": {"wall": {"properties": {"collides": true, "drag": 0.5}}}})");
  ASSERT_EQ(roomsmith("export room.txt --config game.json --format json --out made").status, 0);
  export_maps("made");
  run_tiled("tiled --export-map json maps/m.tmx maps/saved.tmj");
  for (const char* name : {"maps/m.tmj", "maps/saved.tmj"}) {
    EXPECT_EQ(properties(first_tile(json(name), "wall")),
              (std::map<std::string, std::string>{
                  {"collides", "true"}, {"drag", "0.5"}, {"role", "\"solid\""}}));
    EXPECT_EQ(properties(first_tile(json(name), "lock"))["price.keys"], "1");
  }
}

TEST_F(TiledExport, EmbedsAllOfTheDesignersTileSet) {
  write_swatches("art/t.png", {19, 20}, std::vector<Color>(3));
  write(
      "art/t.tsx",
      R"(<tileset name="t" tilewidth="16" tileheight="16" spacing="1" margin="2" tilecount="3" columns="3">
    <tileoffset x="1" y="2"/><transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
    <image source="t.png" trans="ff00ff" width="57" height="20"/>
    <tile id="0" type="floor"/><tile id="2" type="coin"/>
    <tile id="1" type="wall" probability="0.5">
      <properties><property name="role" value="mine"/><property name="hits" type="int" value="3"/>
        <property name="sound" type="file" value="thud.ogg"/><property name="lit" type="bool" value="false"/></properties>
      <objectgroup draworder="index"><object id="1" x="1" y="2.5"><polygon points="0,0 4,0 4,4"/></object>
        <object id="2" name="top" x="0" y="0" width="4" height="3"><ellipse/></object></objectgroup>
      <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile>
    <wangsets><wangset name="Moss" type="edge" tile="-1"><wangcolor name="Moss" color="#00ff00" tile="-1" probability="1"/>
      <wangtile tileid="1" wangid="1,0,1,0,0,0,0,0"/></wangset></wangsets></tileset>)");
  // Tiled's own copy is the measure.
  export_maps("room.txt --tileset art/t.tsx");
  run_tiled(
      "tiled --embed-tilesets --export-map json maps/m.tmx maps/tileds.tmj && "
      "tiled --export-tileset json art/t.tsx art/t.tsj");
  const JsonNode tileds = json("maps/tileds.tmj");
  for (const char* tile_set : {"art/t.tsx", "art/t.tsj"}) {
    export_maps(fmt::format("room.txt --embed-tileset --tileset {}", tile_set));
    run_tiled(
        "cd maps; tiled --export-map json m.tmx a.tmj && tiled --export-map json m.tmj b.tmj");
    for (const char* name : {"maps/a.tmj", "maps/b.tmj"}) {
      const JsonNode copy = json(name)["tilesets"].elements().at(0);
      for (const JsonNode& part : tileds["tilesets"].elements().at(0).members()) {
        if (part.key() == "tiles") continue;
        EXPECT_EQ(copy[part.key()].dump(), part.dump()) << tile_set << " " << name;
      }
      EXPECT_EQ(first_tile(json(name), "wall").dump(), first_tile(tileds, "wall").dump());
      EXPECT_EQ(properties(first_tile(json(name), "floor"))["role"], "\"floor\"");
      EXPECT_EQ(rows_of(name), rows_of("room.txt"));
    }
  }
  write("bare.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="t.png"/>
      <tile id="0" type="floor"/><tile id="1" type="wall"/></tileset>)");
  EXPECT_THAT(
      roomsmith("export room.txt --format tmj --tileset bare.tsx --embed-tileset --out no").err,
      HasSubstr("each image's file and size"));
  EXPECT_THAT(roomsmith("export room.txt --format png --embed-tileset --out none").err,
              HasSubstr("no format uses it"));
}

TEST_F(TiledExport, TagsAreAPropertyThatCanBeEdited) {
  ASSERT_EQ(roomsmith(R"(generate --count 1 --set 'export.tags=["cave", "hard, dark"]' --out made)")
                .status,
            0);
  export_maps("made");
  const auto tags = [&](const std::string& map) {
    return roomsmith("export --out - " + map).lines().at(0)["tags"].dump();
  };
  run_tiled("tiled --export-map json maps/m.tmx maps/saved.tmj");
  EXPECT_EQ(properties(json("maps/saved.tmj"))["tags"], R"("[\"cave\",\"hard, dark\"]")");
  EXPECT_EQ(tags("maps/saved.tmj"), R"(["cave","hard, dark"])");
  shell(R"(sed -i '/name="tags"/s/value="[^"]*"/value="ice, easy"/' maps/m.tmx)");
  EXPECT_EQ(tags("maps/m.tmx"), R"(["ice","easy"])");
}

TEST_F(TiledExport, ControlCharactersStayOutOfTmxAndTheirTilesComeBack) {
  write("game.json", R"({"tiles": {
      "coin\u0001": {"glyph": "1", "role": "item", "properties": {"a\u001b": "b\u0000\uffff"}},
      "coin\u0002": {"glyph": "2", "role": "item"}, "ice\n\u007f\u009b\ufffe": {"glyph": "3", "role": "floor"}}})");
  write("odd.txt", "#######\n#1.2.3#\nD.....D\n#..c..#\n#######\n");
  export_maps("odd.txt --config game.json");
  std::string xml = read("maps/m.tmx");
  std::erase(xml, '\n');
  EXPECT_TRUE(
      std::ranges::none_of(xml, [](unsigned char byte) { return byte < ' ' || byte > '~'; }));
  EXPECT_THAT(xml, Not(HasSubstr("&#")));
  run_tiled("tiled --export-map tmx maps/m.tmx maps/saved.tmx");
  for (const char* map : {"maps/m.tmx", "maps/m.tmj", "maps/saved.tmx"})
    EXPECT_EQ(rows_of(map), rows_of("odd.txt --config game.json")) << map;
}

TEST_F(TiledExport, NeighborsKnowThe47CasesOfABlobSet) {
  const Room room = write_rubble();
  write_wang_tiles("mixed", 0xff);
  std::map<std::string, unsigned> cases;
  for (const Cell cell : room.cells()) {
    const unsigned places = wall_places(room, cell);
    std::string key;
    for (size_t side = 0; side < 4; ++side) key.append(places >> 2 * side & 1, "nesw"[side]);
    for (size_t corner = 0; corner < 4; ++corner) {
      if (((places | places << 8) >> 2 * corner & 7) == 5)
        key += std::array{"-ne", "-se", "-sw", "-nw"}[corner];
    }
    if (room.role(cell) == TileRole::solid) cases[key.empty() ? "none" : key] = places;
  }
  ASSERT_EQ(cases.size(), 47);
  const auto export_with = [&](bool has_corners) {
    std::vector<std::string> entries;
    for (const auto& [key, id] : cases) {
      if (has_corners || key.find('-') == std::string::npos)
        entries.push_back(fmt::format("\"{}\": {}", key, id));
    }
    write("game.json",
          R"({"tiled": {"tileset": "wang.tsx", "tiles": {"floor": 256, "wall": {"neighbors": {)" +
              join(entries) + "}}}}}");
    export_maps("rubble.txt --config game.json");
    return terrain_gids();
  };
  const std::vector<int64_t> by_sides = export_with(false);
  const std::vector<int64_t> blob = export_with(true);
  for (const Cell cell : room.cells()) {
    if (room.role(cell) != TileRole::solid) continue;
    EXPECT_EQ(blob[room.size().index(cell)] - 1, wall_places(room, cell));
    EXPECT_EQ((by_sides[room.size().index(cell)] - 1) & 0x55, wall_places(room, cell) & 0x55);
  }
  EXPECT_EQ(rows_of("maps/m.tmx"), room.rows());
}

TEST(TileMappings, RefuseACornerThatCannotBe) {
  const auto with_key = [](const std::string& key) {
    return refusal([&] { config_of({"tiled.tiles.wall.neighbors." + key + "=1"}); });
  };
  EXPECT_THAT(with_key("ns-ne"), HasSubstr("needs both of its sides"));
  EXPECT_THAT(with_key("nesw-ns"), HasSubstr("\"ns\" is no corner"));
  EXPECT_THAT(with_key("nesw-"), HasSubstr("\"\" is no corner"));
}

TEST_F(TiledExport, PicksFromCornerEdgeAndMixedWangSets) {
  const Room room = write_rubble();
  for (const auto& [type, used] :
       {std::pair("corner", 0xaaU), std::pair("edge", 0x55U), std::pair("mixed", 0xffU)}) {
    write_wang_tiles(type, used);
    for (const bool has_pillar : {false, true}) {
      export_maps(
          fmt::format(R"(rubble.txt --tileset wang.tsx --set 'tiled.tiles.wall=["Stone"{}]')",
                      has_pillar ? ", 256" : ""));
      std::vector<int64_t> expected;
      for (const Cell cell : room.cells()) {
        const unsigned places = wall_places(room, cell) & used;
        const unsigned wall = places != 0 ? places : has_pillar ? 256 : used;
        expected.push_back(1 + (room.role(cell) == TileRole::solid ? wall : 0));
      }
      EXPECT_EQ(terrain_gids(), expected) << type;
      EXPECT_EQ(rows_of("maps/m.tmx"), room.rows()) << type;
    }
    shell(R"(sed -i '/name="roomsmith"/d' maps/m.tmx)");
    EXPECT_EQ(rows_of(R"(maps/m.tmx --set 'tiled.tiles.wall=["Stone", 256]')"), room.rows())
        << type;
  }
  export_maps(R"(room.txt --tileset wang.tsx --set 'tiled.tiles={"wall": 7, "floor": 9}')");
  EXPECT_THAT(terrain_gids(), testing::Each(testing::AnyOf(8, 10)));
}

TEST_F(TiledExport, TurnsWangTilesWhereTheTileSetAllowsIt) {
  // Of the ends of a wall, the set has only the one that goes on to the north. It is drawn with a
  // mark on that side.
  write_wang_tiles("edge", 0x55, R"(<transformations rotate="1"/>)", {0, 0x01, 0x55});
  Image image({2056, 8});
  fill(image, {{8, 0}, 8, 2}, white);
  write("w.png", encode_png(image));
  write("cross.txt", ".....\n..#..\n.###.\n..#..\n.....\n");
  export_maps("cross.txt --tileset wang.tsx --set tiled.tiles.wall=Stone");
  const Grid<Color> picture = rendered("maps/m.tmx");
  for (const Cell step : compass) EXPECT_EQ((picture[Cell{20, 20} + step * 5]), white);
  EXPECT_EQ(rows_of("maps/m.tmx"), rows_of("cross.txt"));
}

}  // namespace
}  // namespace roomsmith::test
