// Maps are read as Tiled draws them.
#include "core/random.h"
#include "tests/support/tiled_workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class TiledDrawing : public testing::Test, public TiledWorkspace {
 protected:
  // Gids 1 to 5 are floor, wall, coin, door and Pickup. `more` goes into the tile set's element.
  static std::string small_tiles(const std::string& attributes = "", const std::string& more = "") {
    return fmt::format(
        R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="8" columns="8" {}>{}
        <image source="t.png" width="128" height="16"/><tile id="0" type="floor"/><tile id="1" type="wall"/>
        <tile id="2" type="coin"/><tile id="3" type="door"/><tile id="4" type="Pickup"/></tileset>)",
        attributes, more);
  }

  // Gids 11 to 13 are floor, wall and coin.
  std::string large_tiles(Size size, const std::string& attributes = "") const {
    write_swatches("large.png", size, std::vector<Color>(3));
    return fmt::format(
        R"(<tileset firstgid="11" name="large" tilewidth="{0}" tileheight="{1}" tilecount="3" columns="3" {3}>
        <image source="large.png" width="{2}" height="{1}"/>
        <tile id="0" type="floor"/><tile id="1" type="wall"/><tile id="2" type="coin"/></tileset>)",
        size.width, size.height, 3 * size.width, attributes);
  }

  static std::string tile_layer(const std::string& data, const std::string& attributes = "") {
    return fmt::format(R"(<layer width="7" height="5" {}><data encoding="csv">{}</data></layer>)",
                       attributes, data);
  }

  // A layer with one tile, at 3,2.
  static std::string lone_tile(int64_t gid, const std::string& attributes = "") {
    std::vector<std::string> gids(35, "0");
    gids[17] = std::to_string(gid);
    return tile_layer(join(gids, ","), attributes);
  }

  static std::string chunk_layer(const std::string& attributes) {
    return fmt::format(
        R"(<layer width="7" height="5" {}><data encoding="csv"><chunk x="-16" y="-3" width="7" height="5">{}</chunk></data></layer>)",
        attributes, ground);
  }

  static std::string objects(const std::string& body, const std::string& attributes = "") {
    return fmt::format("<objectgroup {}>{}</objectgroup>", attributes, body);
  }

  void save(const std::string& body, bool is_infinite = false) const {
    write_swatches("t.png", {16, 16}, std::vector<Color>(8));
    write(
        "m.tmx",
        fmt::format(
            R"(<map orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16" infinite="{:d}">{}</map>)",
            is_infinite, body));
  }

  // The three rows within the walls, of these layers over the ground.
  Rows inside(const std::string& layers, const std::string& tile_sets = small_tiles(),
              const std::string& flags = "") const {
    save(tile_sets + tile_layer(ground) + layers);
    const Rows rows = rows_of("m.tmx " + flags);
    return rows.size() == 5 ? Rows(rows.begin() + 1, rows.end() - 1) : rows;
  }

  // The same, and it must read alike once Tiled has saved it as JSON.
  Rows inside_of_both(const std::string& layers, const std::string& tile_sets = small_tiles(),
                      const std::string& flags = "") const {
    Rows rows = inside(layers, tile_sets, flags);
    run_tiled("tiled --export-map json m.tmx m.tmj");
    EXPECT_EQ(rows_of("m.tmj " + flags), rows_of("m.tmx " + flags));
    return rows;
  }

  // What the user is told of the map that was saved last.
  std::string notes(const std::string& flags = "") const {
    return roomsmith("export --out - m.tmx " + flags).err;
  }

  static constexpr const char* ground =
      "2,2,2,2,2,2,2, 2,1,1,1,1,1,2, 4,1,1,1,1,1,4, 2,1,1,1,1,1,2, 2,2,2,2,2,2,2";
  const Rows bare_{"#.....#", "D.....D", "#.....#"};
  const Rows split_{"#..#..#", "D..#..D", "#..#..#"};
  const Rows coin_in_middle_{"#.....#", "D..c..D", "#.....#"};
};

TEST_F(TiledDrawing, ObeysEveryObjectAlignment) {
  EXPECT_EQ(inside_of_both(objects(R"(<object gid="3" x="48" y="16" width="16" height="16"/>)"),
                           small_tiles(R"(objectalignment="topleft")")),
            (Rows{"#..c..#", "D.....D", "#.....#"}));
  const std::array alignments{"topleft", "top",        "topright", "left",       "center",
                              "right",   "bottomleft", "bottom",   "bottomright"};
  for (const Cell place : Size{3, 3}.box()) {
    const char* alignment = alignments[Size{3, 3}.index(place)];
    EXPECT_EQ(
        inside(objects(fmt::format(R"(<object gid="2" x="{}" y="{}" width="48" height="48"/>)",
                                   32 + 24 * place.x, 16 + 24 * place.y)),
               small_tiles(fmt::format(R"(objectalignment="{}")", alignment))),
        (Rows{"#.###.#", "D.###.D", "#.###.#"}))
        << alignment;
  }
}

TEST_F(TiledDrawing, AddsUpTheOffsetsOfLayersGroupsAndTileSets) {
  EXPECT_EQ(inside_of_both(R"(<group offsetx="6" offsety="-5"><group offsetx="5">)" +
                           lone_tile(3, R"(offsety="-5")") + "</group></group>"),
            (Rows{"#...c.#", "D.....D", "#.....#"}));
  EXPECT_EQ(inside(lone_tile(3, R"(offsetx="7.5" offsety="-7.5")")), coin_in_middle_);
  const std::string shifted =
      small_tiles() + large_tiles({16, 16}).insert(large_tiles({16, 16}).find("<image"),
                                                   R"(<tileoffset x="-16" y="12"/>)");
  EXPECT_EQ(inside_of_both(lone_tile(12) + objects(R"(<object gid="13" x="80" y="16"/>)"), shifted),
            (Rows{"#...c.#", "D.....D", "#.#...#"}));
}

TEST_F(TiledDrawing, KeepsObjectsWithTilesThatAreMovedByHalfACell) {
  save(small_tiles() + R"(<group offsetx="8" offsety="8">)" + tile_layer(ground) +
       objects(R"(<object gid="3" x="48" y="48" width="16" height="16"/>)") + "</group>");
  EXPECT_EQ(rows_of("m.tmx"), (Rows{"#######", "#.....#", "D..c..D", "#.....#", "#######"}));
}

TEST_F(TiledDrawing, CropsAnInfiniteMapToWhereItsTilesAreDrawn) {
  save(small_tiles() + R"(<group offsetx="-16">)" + chunk_layer(R"(offsetx="48" offsety="13")") +
           "</group>" + objects(R"(<object type="coin" x="-168" y="8"><point/></object>)"),
       true);
  run_tiled("tiled --export-map json m.tmx m.tmj");
  for (const char* map : {"m.tmx", "m.tmj"})
    EXPECT_EQ(rows_of(map), (Rows{"#######", "#.....#", "D..c..D", "#.....#", "#######"})) << map;
}

TEST_F(TiledDrawing, SaysWhatFallsOutsideTheMap) {
  save(small_tiles() + tile_layer(ground) + lone_tile(3, R"(name="loot" offsetx="160")"));
  EXPECT_THAT(roomsmith("check m.tmx").err,
              HasSubstr("\"loot\" draws outside the map was left out"));
  save(small_tiles() + tile_layer(ground));
  EXPECT_EQ(roomsmith("check m.tmx").err, "");
}

TEST_F(TiledDrawing, GivesTilesAndTemplatesTheirSizes) {
  const std::string sets = small_tiles() + large_tiles({48, 32});
  EXPECT_EQ(inside_of_both(objects(R"(<object gid="3" x="48" y="48"/>)")), coin_in_middle_);
  const Rows block{"#..####", "D..###D", "#.....#"};
  EXPECT_EQ(inside_of_both(objects(R"(<object gid="12" x="48" y="48"/>)"), sets), block);
  EXPECT_EQ(inside_of_both(lone_tile(12), sets), block);
  EXPECT_EQ(inside(lone_tile(12 + 0x20000000), sets), (Rows{"#..##.#", "D..##.D", "#.....#"}));
  EXPECT_EQ(
      inside(lone_tile(12), small_tiles() + large_tiles({48, 32}, R"(tilerendersize="grid")")),
      (Rows{"#.....#", "D..#..D", "#.....#"}));
  EXPECT_EQ(inside(objects(R"(<object gid="12" x="16" y="64" width="80" height="48"/>)"),
                   small_tiles() + large_tiles({16, 48}, R"(fillmode="preserve-aspect-fit")")),
            split_);
  const std::string collection =
      R"(<tileset firstgid="11" name="c" tilewidth="99" tileheight="99"><tile id="7" type="wall" width="16" height="48">
      <image source="t.png" width="128" height="128"/></tile></tileset>)";
  EXPECT_EQ(inside(objects(R"(<object gid="18" x="48" y="64"/>)"), small_tiles() + collection),
            split_);
  write("bar.tx",
        R"(<template><object type="wall" width="48" height="16" rotation="90"/></template>)");
  EXPECT_EQ(inside_of_both(objects(R"(<object template="bar.tx" x="64" y="16" width="0"/>)")),
            split_);
}

TEST_F(TiledDrawing, TallTilesThroughoutKeepTheirOwnCells) {
  save(large_tiles({16, 32}) +
       tile_layer("12,12,12,12,12,12,12, 12,11,11,11,11,11,12, 12,11,11,12,11,11,12, "
                  "12,11,11,11,11,11,12, 12,12,12,12,12,12,12"));
  EXPECT_EQ(rows_of("m.tmx"), (Rows{"#######", "#.....#", "#..#..#", "#.....#", "#######"}));
}

TEST_F(TiledDrawing, ReadsEveryShape) {
  const auto wall = [&](const std::string& attributes, const std::string& shape = "") {
    return objects(fmt::format(R"(<object type="wall" {}>{}</object>)", attributes, shape));
  };
  EXPECT_EQ(inside_of_both(wall(R"(x="48" y="16")", R"(<polygon points="0,0 16,0 16,48 0,48"/>)")),
            split_);
  EXPECT_EQ(inside(wall(R"(x="16" y="16")", R"(<polygon points="0,0 52,0 0,52"/>)")),
            (Rows{"####..#", "D##...D", "##....#"}));
  const Rows hook{"#.###.#", "D...#.D", "#...#.#"};
  EXPECT_EQ(inside_of_both(wall(R"(x="40" y="24")", R"(<polyline points="0,0 32,0 32,40"/>)")),
            hook);
  EXPECT_EQ(
      inside(wall(R"(x="32" y="16")", R"(<polygon points="0,0 48,0 48,48 45,48 45,3 0,3"/>)")),
      hook);
  const std::string wide = R"(x="16" y="16" width="80" height="48")";
  EXPECT_EQ(inside_of_both(wall(wide, "<ellipse/>")), (Rows{"#.###.#", "D#####D", "#.###.#"}));
  EXPECT_EQ(inside(wall(R"(x="18" y="17" width="76" height="46")", "<capsule/>")),
            (Rows{"#.###.#", "D#####D", "#.###.#"}));
  const Rows one{"#.....#", "D..#..D", "#.....#"};
  EXPECT_EQ(inside(wall(R"(x="50" y="34" width="40" height="40")", "<point/>")), one);
  EXPECT_EQ(inside(wall(R"(x="50" y="34" width="20" height="20")", "<ellipse/>")), one);
  EXPECT_EQ(inside(wall(R"(x="48" y="16" width="16" height="48")", "<text>a wall</text>")), split_);
  EXPECT_EQ(inside(wall(R"(x="35" y="18" width="60" height="2" rotation="45")")),
            (Rows{"#.#...#", "D..#..D", "#...#.#"}));
  EXPECT_EQ(
      inside(objects(
          R"(<object type="coin" x="56" y="40"><polyline points="0,0 -32,0 -32,16"/></object>)")),
      coin_in_middle_);
  write(
      "post.tx",
      R"(<template><object type="wall"><polygon points="0,0 16,0 16,48 0,48"/></object></template>)");
  EXPECT_EQ(inside(objects(R"(<object template="post.tx" x="48" y="16"/>)")), split_);
}

TEST_F(TiledDrawing, TheThinPartsOfAShapeTakeARowOfCells) {
  const auto polygon = [&](const std::string& points) {
    return inside(objects(fmt::format(
        R"(<object type="wall" x="16" y="16"><polygon points="{}"/></object>)", points)));
  };
  EXPECT_EQ(polygon("0,0 80,0 80,16 38,16 38,48 32,48 32,16 0,16"),
            (Rows{"#######", "D..#..D", "#..#..#"}));
  EXPECT_EQ(polygon("0,0 32,0 32,17 78,17 78,21 32,21 32,48 0,48"),
            (Rows{"###...#", "D#####D", "###...#"}));
  EXPECT_EQ(polygon("32,0 44,0 32,48"), split_);
  EXPECT_EQ(polygon("34,0 34,48"), split_);
  // A square corner that pokes between two middles is no arm.
  EXPECT_EQ(polygon("32,3 52,23 32,43 12,23"), (Rows{"#.....#", "D.##..D", "#.....#"}));
  EXPECT_EQ(
      inside(objects(
          R"(<object type="wall" x="54.5" y="16" width="18" height="48"><ellipse/></object>)")),
      (Rows{"#..#..#", "D..##.D", "#..#..#"}));
}

TEST_F(TiledDrawing, AnOffsetOfHalfATileMovesNeitherTilesNorObjects) {
  for (const char* offset : {R"(offsetx="8" offsety="8")", R"(offsetx="-8" offsety="-8")"}) {
    EXPECT_EQ(inside(lone_tile(3, offset)), coin_in_middle_) << offset;
    EXPECT_EQ(inside(objects(R"(<object gid="3" x="48" y="48"/>)", offset)), coin_in_middle_);
    EXPECT_EQ(inside(objects(R"(<object type="coin" x="56" y="40"><point/></object>)", offset)),
              coin_in_middle_);
    EXPECT_EQ(
        inside(objects(R"(<object type="wall" x="48" y="16" width="16" height="48"/>)", offset)),
        split_);
    EXPECT_EQ(inside(lone_tile(12, offset), small_tiles() + large_tiles({48, 32})),
              (Rows{"#..####", "D..###D", "#.....#"}));
  }
  EXPECT_EQ(inside(objects(R"(<object gid="3" x="48" y="48"/>)"),
                   small_tiles("", R"(<tileoffset x="8" y="8"/>)")),
            coin_in_middle_);
}

TEST_F(TiledDrawing, NamesAMisspeltLayer) {
  const std::string walls =
      R"(<group name="Level">)" + lone_tile(2, R"(name="walls")") + "</group>";
  save(small_tiles() + tile_layer(ground, R"(name="g")") + walls);
  EXPECT_THAT(notes(R"(--set 'tiled.layers=["g","wals"]')"),
              HasSubstr(R"(not there: "wals" (did you mean "walls"?))"));
  EXPECT_EQ(notes(R"(--set 'tiled.layers=["G","level"]')"), "");
}

TEST_F(TiledDrawing, HiddenFloorErasesNothingThatIsShown) {
  const Rows pillar{"#.....#", "D..#..D", "#.....#"};
  for (const std::string& floor : {lone_tile(1, R"(visible="0")"), lone_tile(1, R"(opacity="0")"),
                                   R"(<group visible="0">)" + lone_tile(1) + "</group>",
                                   objects(R"(<object gid="1" x="48" y="48" visible="0"/>)")}) {
    EXPECT_EQ(inside_of_both(lone_tile(2) + floor), pillar) << floor;
    EXPECT_EQ(notes(), "");
  }
  EXPECT_EQ(inside(lone_tile(2) + lone_tile(1)), bare_);
}

TEST_F(TiledDrawing, SaysWhereAHiddenLayerChangesTheRoom) {
  const std::string hidden = lone_tile(2, R"(name="Collision" visible="0")");
  EXPECT_EQ(inside(hidden)[1], "D..#..D");
  EXPECT_THAT(notes(), HasSubstr(R"(changes the room: wall at 3,2 on "Collision")"));
  EXPECT_EQ(notes(R"(--set 'tiled.layers=["","Collision"]')"), "");
  EXPECT_EQ(inside(lone_tile(2) + hidden)[1], "D..#..D");
  EXPECT_EQ(notes(), "");
  EXPECT_EQ(inside(hidden + lone_tile(1)), bare_);
  EXPECT_THAT(notes(), HasSubstr("floor covers what is hidden beneath it: wall at 3,2"));
}

TEST_F(TiledDrawing, SaysWhereAnEntityAndAWallShareACell) {
  const std::string coin = objects(R"(<object gid="3" x="48" y="48"/>)");
  for (const std::string& over : {coin, lone_tile(3)}) {
    EXPECT_EQ(inside(lone_tile(2) + over), coin_in_middle_);
    EXPECT_THAT(notes(), HasSubstr("read as floor: coin on wall at 3,2"));
  }
  EXPECT_EQ(inside(coin + lone_tile(2))[1], "D..#..D");
  EXPECT_THAT(notes(), HasSubstr("left out: coin under wall at 3,2"));
  EXPECT_EQ(inside(lone_tile(2) + lone_tile(1) + coin), coin_in_middle_);
  EXPECT_EQ(notes(), "");
}

TEST_F(TiledDrawing, FloorCoversNoEntityOrDoorObjectButBridgesAPit) {
  const auto under_floor = [&](const char* name) {
    return inside(objects(fmt::format(R"(<object type="{}" x="56" y="40"/>)", name)) +
                  lone_tile(1));
  };
  EXPECT_EQ(under_floor("coin"), coin_in_middle_);
  EXPECT_EQ(under_floor("pit"), bare_);
  EXPECT_EQ(inside(objects(R"(<object type="door" x="8" y="24"/>)") +
                   tile_layer(join(std::vector<std::string>(35, "1"), ",")))[0],
            "D......");
}

TEST_F(TiledDrawing, ATextIsALabelUnlessItIsMapped) {
  const std::string label = objects(
      R"(<object name="wall" x="48" y="16" width="16" height="48"><text>Fix this</text></object>)");
  EXPECT_EQ(inside_of_both(label), bare_);
  EXPECT_THAT(notes(), HasSubstr(R"(a text named "wall" was passed over)"));
  EXPECT_EQ(inside(label, small_tiles(), "--set tiled.tiles.wall=wall"), split_);
}

TEST_F(TiledDrawing, StacksObjectsInTheirDrawOrder) {
  const std::string both = R"(<object type="coin" x="56" y="40"><point/></object>
      <object type="wall" x="48" y="16" width="16" height="48"/>)";
  EXPECT_EQ(inside(objects(both)), (Rows{"#..#..#", "D..c..D", "#..#..#"}));
  EXPECT_EQ(inside(objects(both, R"(draworder="index")")), split_);
}

TEST_F(TiledDrawing, MapsUnnamedShapesByTheirLayerOrSaysThatItDidNot) {
  const std::string layer = R"(<group name="Physics">)" +
                            objects(R"(<object x="48" y="16" width="16" height="48"/>
      <object x="16" y="16" width="80" height="16"><text>Mind the gap</text></object>)",
                                    R"(name="Collision")") +
                            "</group>";
  EXPECT_EQ(inside(layer), bare_);
  const std::string note = roomsmith("check m.tmx").err;
  ASSERT_THAT(note, HasSubstr("shapes with no class were passed over"));
  write("fix.json", note.substr(note.find("{\"tiled\"")));
  EXPECT_EQ(inside_of_both(layer, small_tiles(), "--config fix.json"), split_);
  EXPECT_EQ(rows_of("m.tmx --set 'tiled.tiles.wall=physics:*'"),
            rows_of("m.tmx --config fix.json"));
  EXPECT_EQ(roomsmith(R"(check m.tmx --set 'tiled.tiles={"wall":"Collision:*"}')").status, 1);
  EXPECT_EQ(roomsmith("check m.tmx --set 'tiled.ignore=Collision:*'").err, "");
  EXPECT_THAT(roomsmith("check m.tmx --set 'tiled.tiles.wall=*'").err, HasSubstr("Collision:*"));
  EXPECT_EQ(
      inside(lone_tile(8, R"(name="Holes")"), small_tiles(), "--set 'tiled.tiles.pit=Holes:*'"),
      (Rows{"#.....#", "D..O..D", "#.....#"}));
}

TEST_F(TiledDrawing, AnObjectOverridesItsTemplateAndThatItsTile) {
  write("t.tsx", small_tiles());
  write("bomb.tx", R"(<template><tileset firstgid="1" source="t.tsx"/>
      <object name="Pickup" type="bomb" gid="5" width="16" height="16"/></template>)");
  write(
      "heart.tx",
      R"(<template><tileset firstgid="1" source="t.tsx"/><object type="heart" gid="5" width="16" height="16">
      <properties><property name="danger" type="int" value="1"/></properties></object></template>)");
  EXPECT_EQ(inside_of_both(objects(R"(
      <object gid="5" type="Key" x="16" y="32" width="16" height="16"/>
      <object gid="5" x="32" y="32" width="16" height="16"/>
      <object gid="5" type="Unheard of" x="48" y="32" width="16" height="16"/>
      <object template="bomb.tx" name="first" x="16" y="48"/>
      <object template="bomb.tx" type="key" x="32" y="48"/>
      <object template="heart.tx" x="16" y="64"/>
      <object template="heart.tx" x="32" y="64"><properties><property name="danger" type="int" value="0"/></properties></object>)"),
                           small_tiles(),
                           R"(--set 'tiled.tiles={"coin": "Pickup", "grunt": "danger=1"}')"),
            (Rows{"#kcc..#", "Dbk...D", "#eh...#"}));
}

TEST_F(TiledDrawing, RefusesShapesThatWouldTakeAges) {
  std::string many;
  for (int i = 0; i < 2000; ++i) many += R"(<object type="coin" width="4096" height="4096"/>)";
  write(
      "m.tmx",
      R"(<map orientation="orthogonal" width="256" height="256" tilewidth="16" tileheight="16">)" +
          small_tiles() + tile_layer(ground) + objects(many) + "</map>");
  EXPECT_THAT(roomsmith("check m.tmx").err, HasSubstr("limit of 100000000 cells"));
}

// A map of 32 pixels a cell on a black floor, with all of its walls in red.
class RandomTiledMap {
 public:
  static constexpr int side = 14;

  explicit RandomTiledMap(Seed seed) : random_(seed) {}

  std::string text() {
    std::string body = tile_set(1, "black.png", {32, 32}, "floor") +
                       tile_set(2, "red.png", {64, 96}, "wall") + layer("", 1, side * side);
    body += fmt::format("<group {}>", offset()) + layer(offset(), 2, 2);
    body += fmt::format(R"(<objectgroup color="#ff0000" {}>)", offset());
    for (int i = 0; i < 5; ++i) body += object();
    return fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="32" tileheight="32">{1}</objectgroup></group></map>)",
        side, body);
  }

 private:
  // Never negative, which would make Tiled move the picture's origin.
  std::string offset() {
    const int x = random_.between(0, 40);
    return fmt::format(R"(offsetx="{}" offsety="{}")", x, random_.between(0, 40));
  }

  std::string tile_set(int gid, const char* image, Size size, const char* name) {
    const std::array alignments{"topleft", "top",        "topright", "left",        "center",
                                "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};
    const int x = gid == 1 ? 0 : random_.between(-30, 30);
    const int y = gid == 1 ? 0 : random_.between(-30, 30);
    return fmt::format(
        R"(<tileset firstgid="{0}" name="{1}" tilewidth="{2}" tileheight="{3}" objectalignment="{4}">
        <tileoffset x="{5}" y="{6}"/><image source="{7}" width="{2}" height="{3}"/><tile id="0" type="{1}"/></tileset>)",
        gid, name, size.width, size.height, alignments[random_.between(0, 9)], x, y, image);
  }

  std::string layer(const std::string& attributes, int gid, int count) {
    std::vector<std::string> gids(side * side, count == side * side ? std::to_string(gid) : "0");
    for (int i = 0; i < count && count < side * side; ++i) {
      const int64_t flips = int64_t{random_.between(0, 7)} << 29;
      gids[random_.between(0, side * side - 1)] = std::to_string(gid + flips);
    }
    return fmt::format(
        R"(<layer width="{0}" height="{0}" {1}><data encoding="csv">{2}</data></layer>)", side,
        attributes, join(gids, ","));
  }

  std::string object() {
    std::string text = R"(<object type="wall")";
    for (const char* key : {"x", "y"})
      text += fmt::format(R"( {}="{}")", key, random_.between(0, side * 32));
    const int degrees =
        random_.between(0, 1) == 0 ? 90 * random_.between(-2, 3) : random_.between(-180, 180);
    text += fmt::format(R"( rotation="{}")", degrees);
    const int kind = random_.between(0, 4);
    for (const char* key : {"width", "height"}) {
      if (kind != 0) text += fmt::format(R"( {}="{}")", key, random_.between(50, 150));
    }
    if (kind <= 1)
      return text + fmt::format(R"( gid="{}"/>)", 2 + (int64_t{random_.between(0, 3)} << 30));
    if (kind <= 3) return text + (kind == 2 ? "/>" : "><ellipse/></object>");
    return text + fmt::format(R"(><polygon points="0,0 150,-20 {},50 140,130 -30,110"/></object>)",
                              random_.between(30, 200));
  }

  Random random_;
};

// Whether something red passes between the cell's middle and a neighbor's, and covers neither.
bool has_thin_red_part(const Grid<Color>& picture, Cell cell) {
  return std::ranges::any_of(compass, [&](Cell step) {
    const auto is_red = [&](int pixels) {
      return picture.at_or(cell * 32 + Cell{16, 16} + step * pixels, Color{}).red > 0;
    };
    int edges = 0;
    for (int pixels = 0; pixels < 32; ++pixels)
      edges += is_red(pixels) != is_red(pixels + 1) ? 1 : 0;
    return edges >= 2;
  });
}

TEST_F(TiledDrawing, AgreesWithTiledsRendererOnRandomMaps) {
  write_swatches("black.png", {32, 32}, {Color{}});
  write_swatches("red.png", {64, 96}, {Color{255, 0, 0}});
  int walls = 0;
  for (Seed seed = 0; seed < 25; ++seed) {
    write("m.tmx", RandomTiledMap(seed).text());
    const Grid<Color> picture = rendered("m.tmx");
    const Rows rows = rows_of("m.tmx");
    ASSERT_EQ(rows.size(), RandomTiledMap::side);
    for (const Cell cell : Size{RandomTiledMap::side, RandomTiledMap::side}.box()) {
      // An outline that passes close to the middle leaves the cell open to both readings.
      const CellRect middle{cell * 32 + Cell{12, 12}, 8, 8};
      int red = 0;
      for (const Cell pixel : middle) red += picture[pixel].red > 0 ? 1 : 0;
      if (red != 0 && red != middle.area()) continue;
      if (red == 0 && has_thin_red_part(picture, cell)) continue;
      walls += red != 0 ? 1 : 0;
      EXPECT_EQ(rows[cell.y][cell.x], red != 0 ? '#' : '.')
          << "seed " << seed << " at " << cell.x << "," << cell.y;
    }
  }
  EXPECT_GT(walls, 500);
}

}  // namespace
}  // namespace roomsmith::test
