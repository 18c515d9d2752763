#include <gmock/gmock.h>

#include "input/rooms/room_files.h"
#include "output/rooms/room_json.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Rows clean{"##D##", "#c..#", "D.O.D", "#..k#", "#####"};

std::string saved(std::string_view line_end, std::string_view separator = "",
                  std::string_view quote = "") {
  std::string text;
  for (const std::string& row : clean) {
    std::vector<std::string> cells;
    for (const char glyph : row) cells.push_back(fmt::format("{0}{1}{0}", quote, glyph));
    text += join(cells, separator) + std::string(line_end);
  }
  return text;
}

std::vector<RoomOrReadError> read(const std::string& path, const Config& config = config_of()) {
  std::vector<RoomOrReadError> files;
  for_each_room({path}, config, [&](RoomOrReadError file) { files.push_back(std::move(file)); });
  return files;
}

TEST(RoomText, ReadsTheSameHoweverItWasSaved) {
  const Workspace workspace;
  for (const std::string& text :
       {saved("\n"), saved("\r\n"), saved("\r"), saved("  \t\n"), "\xEF\xBB\xBF" + saved("\r\n"),
        "\n \n" + saved("\n") + "\n\n", saved("\n", ","), saved(";;\r\n", ";") + ";;;;;;\r\n",
        saved("\n", "\t"), saved("\n", ", "), saved("\n", ",", "\""), "sep=;\n" + saved("\n", ";"),
        saved("\n", " ")}) {
    const RoomOrReadError file = read(workspace.write("room.txt", text)).at(0);
    ASSERT_EQ(file.error, "") << text;
    EXPECT_EQ(file.room.value().rows(), clean) << text;
  }
}

TEST(RoomText, TakesGlyphsBeyondAsciiAndCommasAndSpacesThatAreTiles) {
  const Config config = config_of({R"(tiles={"wall": {"glyph": "█"}, "coin": {"glyph": "🪙"},
      "grass": {"glyph": ",", "role": "floor"}, "void": {"glyph": " ", "role": "solid"}})"});
  const Rows rows{" ██D█ ", "█,,,,█", "█,🪙,,█", "█,,,,█", " ████ "};
  EXPECT_EQ(
      draw(" ██D█\n█,,,,█\n█,🪙,,█\n█,,,,█\n ████\n", config).rows(),
      rows);
}

TEST(RoomText, NamesTheLineAndTheCause) {
  const Workspace workspace;
  const auto mistake = [&](const std::string& text) {
    return read(workspace.write("room.txt", text)).at(0).error;
  };
  EXPECT_THAT(mistake("#####\n#...#\n#..#\n#...#\n#####"),
              HasSubstr("room.txt: line 3: the row has 4 tiles and the others 5"));
  EXPECT_THAT(mistake("########\n#,,,,,.#\n#.,,,,.#\n#,,,,,,#\n########"),
              HasSubstr(R"(line 2, column 2: unknown glyph ",")"));
  EXPECT_THAT(mistake("#####\n#...#\n#.Z.#\n#...#\n#####"),
              HasSubstr("line 3, column 3: unknown glyph \"Z\""));
  EXPECT_THAT(mistake("My room\n" + saved("\n")), HasSubstr("if it is a title"));
  EXPECT_THAT(mistake(saved("\n") + "\n" + saved("\n")), HasSubstr("line 6: a blank line"));
  EXPECT_THAT(mistake(std::string("\xFF\xFE#\0#\0", 6)), HasSubstr("save it as UTF-8"));
  EXPECT_THAT(mistake("###\n#.#\n###"), HasSubstr("each side must be 5 to 512"));
  EXPECT_THAT(mistake(""), HasSubstr("no rows"));
}

TEST(RoomFiles, AFolderIsReadInOrderPassingOverWhatIsNoRoom) {
  const Workspace workspace;
  const std::string line = room_json_line(draw(saved("\n")));
  for (const char* name : {"f/b.TXT", "f/a/z.csv"}) workspace.write(name, saved("\n"));
  workspace.write("f/c.jsonl", line + "\n" + line);
  workspace.write("f/bad.txt", "oops");
  workspace.write("f/config.json", "{}");
  workspace.write("f/sheet.png", "");
  std::vector<std::string> labels;
  for (const RoomOrReadError& file : read(workspace.path("f"))) {
    labels.push_back(file.label.substr(workspace.path("f/").size()) + (file.room ? "" : "!"));
  }
  EXPECT_THAT(labels, ElementsAre("a/z.csv", "b.TXT", "bad.txt!", "c.jsonl:1", "c.jsonl:3"));
}

TEST(RoomFiles, ASheetIsSlicedAndCellsWithNoFloorArePassedOver) {
  const Workspace workspace;
  std::string sheet;
  for (const std::string& row : clean) sheet += fmt::format("{0}#####{0}\n", row);
  const std::string path = workspace.write("sheet.txt", sheet);
  const std::vector<RoomOrReadError> files = read(path, config_of({"input.slice=5x5"}));
  ASSERT_EQ(files.size(), 2);
  EXPECT_EQ(files[1].label, path + "#2,0");
  EXPECT_EQ(files[1].room.value().rows(), clean);
  EXPECT_THAT(read(path, config_of({"input.slice=6x5"})).at(0).error, HasSubstr("does not divide"));
}

TEST(RoomJson, OpensWholeWithNoConfig) {
  const Workspace workspace;
  const Config game = config_of(
      {project_file("tests/games/hunger.json"), R"(tiles.bread.properties={"<a>": "\"q\""})"});
  const std::string text = room_json(generate(game, 1).at(0), {"{}", {"forest"}});
  const RoomOrReadError file = read(workspace.write("room.json", text)).at(0);
  EXPECT_EQ(room_json(file.room.value(), {file.stored}), text);
}

TEST(RoomJson, TakesTheUsersOwnTilesOverItsLegend) {
  const Workspace workspace;
  const std::string path = workspace.write(
      "room.json", room_json(draw(saved("\n"), config_of({"tiles.coin.effects.gain.coins=5"}))));
  const auto worth = [&](const Config& config) {
    return read(path, config).at(0).room.value().kind({1, 1}).effects.at(0).amount;
  };
  EXPECT_EQ(worth(config_of()), 5);
  EXPECT_EQ(worth(config_of({"tiles.coin.effects.gain.coins=7"})), 7);
}

}  // namespace
}  // namespace roomsmith::test
