#include <gmock/gmock.h>

#include "input/files.h"
#include "input/rooms/room_files.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Sokoban : public testing::Test, public Workspace {
 protected:
  std::vector<RoomOrReadError> levels_in(const std::string& text) const {
    std::vector<RoomOrReadError> levels;
    for_each_room({write("a.xsb", text)}, config_,
                  [&](RoomOrReadError level) { levels.push_back(std::move(level)); });
    return levels;
  }

  std::vector<Rows> rows_in(const std::string& text) const {
    std::vector<Rows> rows;
    for (const RoomOrReadError& level : levels_in(text))
      rows.push_back(level.room ? level.room->rows() : Rows{level.error});
    return rows;
  }

  std::vector<std::string> titles_in(const std::string& text) const {
    std::vector<std::string> titles;
    for (const RoomOrReadError& level : levels_in(text))
      titles.push_back(JsonNode::parse(level.stored, "")["origin"]["title"].text_or(""));
    return titles;
  }

  static std::string with_line_ending(const std::string& text, const std::string& ending) {
    std::string changed;
    for (const char letter : text) changed += letter == '\n' ? ending : std::string(1, letter);
    return changed;
  }

  const Config config_ = config_of({"sokoban"});
  const std::string sample_ = read_text(project_file("tests/games/levels.xsb"));
  const std::string corridor_ = "#####\n#@$.#\n#####\n";
};

TEST_F(Sokoban, ReadsSmallRaggedAndPackedLevels) {
  EXPECT_THAT(rows_in(sample_),
              ElementsAre(Rows{"#####", "#@$.#", "#####", "-----", "-----"},
                          Rows{"--####", "###  #", "#.$  #", "## #@#", "-#####"},
                          Rows{"#######", "#+$  *#", "#     #", "#     #", "#######"}));
  EXPECT_THAT(titles_in(sample_), ElementsAre("Corridor", "Corner", "Packed"));
}

TEST_F(Sokoban, ReadsTheSameLevelsHoweverTheFileWasSaved) {
  const std::vector<Rows> expected = rows_in(sample_);
  for (const char* ending : {"\r\n", "\r", "\r\r\n", "  \n", "\t\n", "\n    ", "\n\t"})
    EXPECT_EQ(rows_in(with_line_ending(sample_, ending)), expected) << ending;
  EXPECT_EQ(rows_in("\xEF\xBB\xBF" + sample_), expected);
  EXPECT_EQ(rows_in(sample_.substr(0, sample_.size() - 1)), expected);
  EXPECT_EQ(rows_in("### Part 1 ###\n\n##########\n\n" + sample_ + "\n-----\nThe end.\x1a"),
            expected);
  for (const char* corner : {"--####\n###--#\n#.$--#\n##-#@#\n-#####",
                             "__####\n###__#\n#.$__#\n##_#@# ; the start\n_#####",
                             "\u00a0\u00a0####\n###\u00a0 #\n#.$  #\n## #@#\n\u00a0#####",
                             "2-4#\n3#2-#\n#.$2-#\n2#-#@#\n-5#"})
    EXPECT_THAT(rows_in(corner), ElementsAre(expected[1])) << corner;
}

TEST_F(Sokoban, FindsTitlesAboveOrBelowTheirLevels) {
  for (const char* layout :
       {"; A\n{0}\n; B\n{0}", "; A set\n\n; A\n\n{0}\n; B\n\n{0}", "A\n{0}B\n{0}",
        "{0}; A\n\n{0}; B\n", "{0}\n; A\n\n{0}\n; B\n", "Title: A\n{0}\nTitle: B\n{0}",
        "Title: A set\n\n{0}Title: A\nAuthor: Ann\n\n{0}Title: B\n"}) {
    EXPECT_THAT(titles_in(fmt::format(fmt::runtime(layout), corridor_)), ElementsAre("A", "B"))
        << layout;
  }
}

TEST_F(Sokoban, AMistakeIsPlacedAndSpoilsOnlyItsLevel) {
  for (const auto& [level, message] : std::vector<std::pair<std::string, std::string>>{
           {"#####\n#@$x#\n#####", "line 6, column 4: unknown glyph \"x\"; use a space or one of"},
           {"######\n#@\t$.#\n######", "line 6, column 3: a tab has no certain width; use spaces"},
           {"#####\n# $.#\n#####", "line 5: the level has no player; add @"},
           {"#####\n#@$.#\n#@  #\n#####", "line 7: the level has a second player"},
           {"#####\n#@$.#\n#    \n#####", "line 7: the player can walk out of the level at 1,2"},
           {"5#|#@2($.#|5#", "line 5, column 11: a bracket is never closed; add )"},
           {"999#|#@$.#|5#", "line 5: the level is past the limit of 512"}}) {
    const std::vector<RoomOrReadError> levels =
        levels_in(fmt::format("{0}\n{1}\n\n{0}", corridor_, level));
    ASSERT_EQ(levels.size(), 3) << level;
    EXPECT_THAT(levels[1].error, HasSubstr("a.xsb#2: " + message));
    EXPECT_TRUE(levels[0].room && levels[2].room) << level;
  }
  EXPECT_THAT(levels_in("Only words.\n").at(0).error, HasSubstr("no Sokoban level in it"));
}

TEST_F(Sokoban, ALevelWithTooFewBoxesIsFaultyAndANoteSaysWhy) {
  write("few.xsb", "######\n#@$..#\n######\n");
  const Finished checked = roomsmith("check few.xsb --config sokoban");
  EXPECT_EQ(checked.status, 1);
  EXPECT_THAT(checked.err, HasSubstr("2 goals and 1 box,"));
}

TEST_F(Sokoban, ALevelCanBeNamedByItsNumber) {
  write("a.xsb", sample_);
  const std::vector<JsonNode> proofs = roomsmith("check 'a.xsb#2' --config sokoban --json").lines();
  ASSERT_EQ(proofs.size(), 1);
  EXPECT_EQ(proofs[0]["room"].text(), "a.xsb#2");
  EXPECT_EQ(proofs[0]["solutions"].dump(), R"(["nww"])");
  EXPECT_THAT(roomsmith("check 'a.xsb#4' --config sokoban").err, HasSubstr("has 3 levels"));
  EXPECT_THAT(roomsmith("check a.xsb").err, HasSubstr("add --config sokoban"));
}

TEST_F(Sokoban, LevelsComeBackAsTheyWereWritten) {
  const std::string text = corridor_ + "Title: Corridor\n\n" +
                           "   ####\n ###  #\n #.$  #\n ## #@#\n  #####\nAuthor: Ann\n\n";
  write("a.xsb", text);
  ASSERT_EQ(roomsmith("export a.xsb --config sokoban --format xsb --out same").status, 0);
  EXPECT_EQ(read("same/rooms.xsb"), text);
  ASSERT_EQ(roomsmith("export 'a.xsb#1' --config sokoban --format txt --out one").status, 0);
  EXPECT_THAT(files("one"), ElementsAre(testing::Pair(testing::_, corridor_)));
  // A JSON room needs no config.
  write("a.jsonl", roomsmith("export a.xsb --config sokoban --out -").out);
  EXPECT_EQ(roomsmith("check a.jsonl").out, "2 proved\n");
  ASSERT_EQ(roomsmith("export a.jsonl --format xsb --out again").status, 0);
  EXPECT_EQ(read("again/rooms.xsb"), text);
}

TEST_F(Sokoban, OtherGamesAreNotWrittenAsSokoban) {
  const Finished made = roomsmith("generate --count 1 --format xsb --out made");
  EXPECT_EQ(made.status, 2);
  EXPECT_THAT(made.err, HasSubstr("the format xsb is for Sokoban levels"));
}

TEST_F(Sokoban, PublishedCollectionsComeBackRowForRow) {
  if (shared_data("sokoban").empty()) GTEST_SKIP() << "../shared/data is absent";
  for (const auto& [name, count] : {std::pair("microban.xsb", 155), {"boxoban-valid.txt", 200}}) {
    const std::string file = shared_data("sokoban") + "/" + name;
    EXPECT_EQ(read_all_rooms({file}, config_).size(), count);
    ASSERT_EQ(roomsmith("export --config sokoban --format xsb --force --out out " + file).status,
              0);
    const std::string rows = "sed -n 's/ *$//; /^ *#/p' ";
    EXPECT_EQ(shell(rows + "out/rooms.xsb").out, shell(rows + file).out);
  }
}

TEST_F(Sokoban, BoxobansLevelsAreSolved) {
  if (shared_data("sokoban").empty()) GTEST_SKIP() << "../shared/data is absent";
  EXPECT_EQ(roomsmith("check --config sokoban " + shared_data("sokoban/boxoban-valid.txt")).out,
            "200 proved\n");
}

}  // namespace
}  // namespace roomsmith::test
