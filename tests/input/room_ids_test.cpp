#include "input/rooms/room_ids.h"

#include "tests/support/tiled_workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

const Rows room_of_ids{"##D##", "#..e#", "#c..#", "#...#", "##D##"};
const std::vector<Rows> its_ids{{"1", "1", "2", "1", "1"},
                                {"1", "0", "0", "13", "1"},
                                {"1", "5", "0", "-1", "1"},
                                {"1", "0", "0", "0", "1"},
                                {"1", "1", "2", "1", "1"}};

std::string ids_saved(std::string_view separator, const std::string& line_end,
                      const std::string& line_start = "") {
  std::string text;
  for (const Rows& row : its_ids)
    text.append(line_start).append(join(row, separator)).append(line_end);
  return text;
}

// A room of these ids, within a border of the first.
std::string ids_within(const std::string& border, const std::string& three) {
  return fmt::format(
      "{0},{0},{0},{0},{0}\n{0},{1},{0}\n{0},{1},{0}\n{0},{1},{0}\n{0},{0},{0},{0},{0}\n", border,
      three);
}

RoomOrReadError read_as_ids(const std::string& text, const std::vector<std::string>& layers = {}) {
  return read_glyphs_or_ids(text, config_of(layers), "Walls.csv");
}

std::string second_row_of_ids(const std::string& text,
                              const std::vector<std::string>& layers = {}) {
  return read_as_ids(text, layers).room.value().rows()[1];
}

TEST(RoomIds, ReadTheSameHoweverTheyWereSaved) {
  for (const std::string& text :
       {ids_saved(",", "\n"), ids_saved(",", ",\r\n"), ids_saved(", ", "\r"), ids_saved("\t", "\n"),
        ids_saved("   ", "\n", " "), ids_saved("\",\"", "\"\n", "\""), ids_saved(".0,", ".0\n"),
        "sep=;\n;;;;;;\n" + ids_saved(";", ";;\n", ";") + "\n\n"}) {
    const RoomOrReadError file = read_as_ids(text);
    EXPECT_EQ(file.room.value().rows(), room_of_ids) << text;
    EXPECT_EQ(file.note, "");
  }
}

TEST(RoomIds, DropFlipsAndFollowTheConfigsIds) {
  EXPECT_EQ(second_row_of_ids(ids_within("1", "-2147483643,1073741827,3758096397")), "#cOe#");
  EXPECT_EQ(second_row_of_ids(ids_within("240", "0,5,0"), {"tiles.wall.id=240"}), "#.c.#");
}

TEST(RoomIds, DigitsThatAreAllGlyphsStayGlyphs) {
  const std::string digits =
      R"(tiles={"wall": {"glyph": "0"}, "floor": {"glyph": "1"}, "coin": {"glyph": "2"}})";
  const Room room = read_as_ids(ids_within("0", "1,2,1"), {digits}).room.value();
  EXPECT_EQ(room.kind({0, 0}).name, "wall");
  EXPECT_THAT(refusal([&] { read_as_ids(ids_within("0", "1,7,1"), {digits}); }),
              HasSubstr("unknown glyph \"7\""));
}

TEST(RoomIds, TheEditorsMappingComesFirst) {
  const std::string tiled =
      R"(tiled={"tiles": {"wall": "20-66", "pit": 1}, "ignore": 70, "empty": "spikes"})";
  const std::string ldtk = R"(ldtk={"tiles": {"wall": "walls:20", "rock": 1}})";
  EXPECT_EQ(second_row_of_ids(ids_within("47", "1,70,-1"), {tiled, ldtk}), "#O^^#");
  EXPECT_EQ(second_row_of_ids(
                "20,20,20,20,20,\n20,1,0,0,20,\n20,0,0,0,20,\n20,0,0,0,20,\n20,20,20,20,20\n",
                {tiled, ldtk}),
            "#r..#");
  EXPECT_THAT(read_as_ids(ids_within("47", "0,5,0"), {tiled}).note,
              HasSubstr("0 as floor, 5 as coin"));
}

TEST(RoomIds, NameTheCellAndTheCause) {
  const auto mistake = [](const std::string& text, const std::vector<std::string>& layers = {}) {
    return refusal([&] { read_as_ids(text, layers); });
  };
  EXPECT_THAT(mistake(ids_within("1", "0,99,0")),
              HasSubstr("Walls.csv: line 2, column 3: no tile has the id 99"));
  EXPECT_THAT(mistake(ids_within("1", "0,5,0"), {"tiles.key.id=5"}),
              HasSubstr("coin and key share the id 5"));
  for (const char* cell : {"1x", "", "-2", "1.5", "4294967296"})
    EXPECT_THAT(mistake(ids_within("1", fmt::format("0,{},0", cell))),
                HasSubstr("is no tile's id"));
  EXPECT_THAT(mistake(ids_saved(",", "\n") + "1,1\n"), HasSubstr("line 6: the row has 2 tiles"));
  EXPECT_THAT(mistake(ids_saved(",", "\n") + "\n" + ids_saved(",", "\n")),
              HasSubstr("line 6: a blank line"));
  EXPECT_THAT(mistake("0,1,2,3,4\n" + ids_saved(",", "\n")), HasSubstr("numbers the columns"));
}

TEST(RoomIds, ComeFromTheRealTiledsCsvExport) {
  const TiledWorkspace workspace;
  workspace.write_swatches("t.png", {8, 8}, std::vector<Color>(20));
  workspace.write("t.tsx",
                  R"(<tileset name="t" tilewidth="8" tileheight="8" tilecount="20" columns="20">
      <image source="t.png" width="160" height="8"/><tile id="17" type="wall"/><tile id="12" type="door"/></tileset>)");
  workspace.write(
      "m.tmx", R"(<map orientation="orthogonal" width="5" height="5" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="t.tsx"/><layer width="5" height="5"><data encoding="csv">
      2147483666,1073741842,13,3758096402,18, 18,0,0,0,18, 18,0,0,0,18, 18,0,0,0,18, 18,18,13,18,18</data></layer></map>)");
  workspace.run_tiled("tiled --export-map csv m.tmx m.csv");
  EXPECT_EQ(workspace.rows_of("m.csv --set tiled.tileset=t.tsx"),
            (Rows{"##D##", "#...#", "#...#", "#...#", "##D##"}));
}

TEST(RoomIds, TiledsCsvExportOfOurOwnMapIsRefusedWithItsCause) {
  const TiledWorkspace workspace;
  workspace.write("room.txt", join(room_of_ids, "\n"));
  ASSERT_EQ(workspace.roomsmith("export room.txt --format tmx --out maps").status, 0);
  workspace.run_tiled("tiled --export-map csv maps/*.tmx m.csv");
  const auto names_the_cause = HasSubstr("CSV export of a map that roomsmith wrote");
  EXPECT_THAT(workspace.roomsmith("check m.csv").err, names_the_cause);
  // Also where each number happens to be the id of some tile.
  const std::string walls = "16,12,12,12,16\n14,0,0,0,8\n14,0,0,0,8\n14,0,0,0,8\n16,15,15,15,16\n";
  EXPECT_THAT(refusal([&] { read_as_ids(walls, {"tiles.coin.id=16"}); }), names_the_cause);
  EXPECT_EQ(second_row_of_ids(walls, {"tiled.tiles.wall=1-16", "tiled.tiles.floor=0"}), "#...#");
}

}  // namespace
}  // namespace roomsmith::test
