#include "tests/support/measurements/pieces.h"

#include <gmock/gmock.h>

#include <set>

#include "tests/support/measurements/rooms.h"
#include "tests/support/piece_referee.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// An empty room of 9x7 with no symmetry, and the piece `it`.
Config with_piece(const std::string& piece, const std::string& more = "{}") {
  return config_of({R"({"room": {"width": 9, "height": 7, "doors": ["west", "east"]},
      "tables": {"terrain": {"wall": 0, "pit": 0, "rock": 0, "spikes": 0, "lock": 0},
                 "contents": {"coin": 0, "bomb": 0, "key": 0, "heart": 0, "grunt": 0, "archer": 0},
                 "symmetry": {"left_right": 0, "top_bottom": 0, "both": 0, "rotate_180": 0}}})",
                    only_generator("scatter"), more, R"({"pieces": {"it": )" + piece + "}}"});
}

// Returns the different ways in which a row is drawn in many rooms.
std::set<std::string> drawings_of_row(const Config& config, int y) {
  std::set<std::string> rows;
  for (const Room& room : generate(config, 80)) rows.insert(room.rows()[y]);
  return rows;
}

TEST(Pieces, StayWholeUnderEveryGeneratorSymmetryAndMutation) {
  for (const char* generator : {"scatter", "cave", "wfc", "maze"})
    EXPECT_EQ(first_broken_piece(generator, 40), "") << generator;
}

TEST(Pieces, TheRefereeSeesABrokenOne) {
  const Config config = with_piece(R"({"rows": ["O#"], "count": 1})");
  GenerationResult made = rooms_and_mutants(config, 1).at(0);
  Room& room = made.room.value();
  EXPECT_THAT(piece_objection(room, {}, config), HasSubstr("it has 0"));
  room.grid[made.origin.pieces.at(0).box.corner] = *room.tiles->named("wall");
  EXPECT_THAT(piece_objection(room, made.origin.pieces, config), HasSubstr("broken"));
  EXPECT_THAT(pipe_objection({"-<>-", "-[]-", "-X--"}), HasSubstr("2,1 is broken"));
}

TEST(Pieces, LieOnlyAsTheyMay) {
  const auto top_rows = [](const std::string& keys) {
    return drawings_of_row(
        with_piece(R"({"rows": ["O#"], "count": 1, "where": "corner")" + keys + "}"), 1);
  };
  EXPECT_THAT(top_rows(""), ElementsAre("#O#.....#"));
  EXPECT_THAT(top_rows(R"(, "mirrors": true)"), ElementsAre("#.....#O#", "#O#.....#"));
  EXPECT_THAT(top_rows(R"(, "turns": "half")"), ElementsAre("#.......#", "#O#.....#"));
  EXPECT_THAT(top_rows(R"(, "turns": true)"), ElementsAre("#.......#", "#......O#", "#O#.....#"));
}

TEST(Pieces, ThatCannotTurnKeepToTheirWallInASymmetricRoom) {
  const Config config = with_piece(R"({"rows": ["h"], "count": [1, 4], "where": "wall"})",
                                   R"(tables.symmetry={"none": 0, "both": 1, "rotate_180": 1})");
  EXPECT_GT(drawings_of_row(config, 1).size(), 3);
  EXPECT_THAT(drawings_of_row(config, 5), ElementsAre("#.......#"));
}

TEST(Pieces, SwapTilesForTheirMirrorImages) {
  const Config config =
      with_piece(R"({"rows": ["O<"], "count": 1, "where": "corner", "mirrors": true})",
                 R"({"tiles": {"left": {"glyph": "<", "role": "solid", "mirror": "right"},
                    "right": {"glyph": ">", "role": "solid"}}})");
  EXPECT_THAT(drawings_of_row(config, 1), ElementsAre("#.....>O#", "#O<.....#"));
}

TEST(Pieces, FillSlotsByWeight) {
  const std::string piece =
      R"({"rows": ["11"], "count": 1, "where": "corner", "slots": {"1": {"coin": 3, "nothing": 1, "key": 0}})";
  int coins = 0;
  for (const Room& room : generate(with_piece(piece + "}"), 400))
    coins += static_cast<int>(std::ranges::count(room.rows()[1], 'c'));
  EXPECT_NEAR(coins, 600, 40);
  EXPECT_THAT(drawings_of_row(with_piece(piece + R"(, "alike": ["1"]})"), 1),
              ElementsAre("#.......#", "#cc.....#"));
}

TEST(Pieces, ComeAsOftenAsTheirCountSays) {
  std::set<int64_t> counts;
  for (const Room& room : generate(with_piece(R"({"rows": ["h"], "count": [1, 3]})"), 60))
    counts.insert(std::ranges::count(join(room.rows(), ""), 'h'));
  EXPECT_THAT(counts, ElementsAre(1, 2, 3));
}

TEST(Pieces, ThatPayGainWeight) {
  const Config config = with_piece(
      R"({"drawings": {"poor": ["b"], "rich": ["cc"]}, "count": 1})",
      R"({"run": {"batches": 5, "batch_size": 60, "keep": 2}, "pool": {"most_share": 1, "min_difference": 0},
          "engagement": {"only": true, "terms": {"count.coin": {"curve": [[0, 0], [2, 1]]}}}})");
  const WeightTable table = run(config).history.back().tables.at("pieces");
  EXPECT_GT(table.weight("it.rich"), table.weight("it.poor") * 3 / 2);
}

TEST(Pieces, ReadTheSameFromAnyFile) {
  const Workspace workspace;
  workspace.write("plain.txt", "Oc?\n#.?\n");
  workspace.write("windows.txt", "\xEF\xBB\xBF\r\n  Oc?  \r\n  #.?\r\n\r\n");
  workspace.write("cells.csv", "O;c\n#;.\n");
  workspace.write(
      "map.tmx", R"(<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="art" tilewidth="8" tileheight="8" tilecount="4" columns="4"/>
      <layer name="a" width="4" height="3"><data encoding="csv">0,0,0,0,0,1,2,0,0,3,4,0</data></layer></map>)");
  const auto rooms = [&](const std::string& source) {
    const Config config = with_piece(
        "{" + source + R"(, "count": 1, "slots": {"c": {"coin": 1, "key": 1}}})",
        R"({"tiled": {"tiles": {"pit": "art:0", "coin": "art:1", "wall": "art:2", "floor": "art:3"}}})");
    std::vector<Rows> all;
    for (const Room& room : generate(config, 5)) all.push_back(room.rows());
    return all;
  };
  const std::vector<Rows> expected = rooms(R"("rows": ["Oc", "#."])");
  EXPECT_EQ(expected.size(), 5);
  for (const char* file : {"plain.txt", "windows.txt", "cells.csv", "map.tmx"})
    EXPECT_EQ(rooms(R"("file": ")" + workspace.path(file) + "\""), expected) << file;
}

TEST(Pieces, MistakesSayWhereTheyAre) {
  const auto refusal_of = [](const std::string& piece) {
    return refusal([&] { generate(with_piece(piece), 1); });
  };
  EXPECT_THAT(refusal_of(R"({"rows": ["##", "#"]})"),
              AllOf(HasSubstr("pieces.it.rows[1]"), HasSubstr("as long")));
  EXPECT_THAT(refusal_of(R"({"rows": ["#9"]})"), HasSubstr("row 1, column 2: unknown glyph \"9\""));
  EXPECT_THAT(refusal_of(R"({"rows": ["D"]})"), HasSubstr("cannot hold a door"));
  EXPECT_THAT(refusal_of(R"({"rows": ["1"], "slots": {"1": {"con": 1}}})"), HasSubstr("\"coin\""));
  EXPECT_THAT(refusal_of(R"({"rows": ["##########"], "count": 1})"), HasSubstr("pieces.it"));
  EXPECT_THAT(refusal_of(R"({"file": "missing.txt"})"),
              AllOf(HasSubstr("pieces.it.file"), HasSubstr("missing.txt")));
  EXPECT_THAT(refusal_of(R"({"count": 1})"), HasSubstr("exactly one of"));
}

TEST(Objects, StayWholeUnderEveryGeneratorSymmetryAndMutation) {
  for (const char* generator : {"scatter", "cave", "wfc", "maze"})
    EXPECT_EQ(first_broken_statue(generator, 40), "") << generator;
}

class Pipes : public testing::Test, public Workspace {
 protected:
  std::vector<Room> levels(const std::string& setting) const {
    write("examples/a.txt",
          "--------------------------\n--------------------------\n--------------------------\n"
          "-----------ooo------------\n----<>------------<>------\n----[]---E--------[]---E--\n"
          "XXXXXXXXXXXXXXXXXXXXXXXXXX\n");
    return generate(
        config_of({project_file("tests/games/mario.json"), "wfc.examples=" + path("examples"),
                   "room.width=30", "room.height=7", only_generator("wfc"), setting}),
        30);
  }
};

TEST_F(Pipes, StandWholeOnTheGround) {
  int64_t pipes = 0;
  for (const Room& level : levels("{}")) {
    EXPECT_EQ(pipe_objection(level.rows()), "");
    pipes += std::ranges::count(join(level.rows(), ""), '<');
  }
  EXPECT_GE(pipes, 20);
}

TEST_F(Pipes, ChangeNoRoomThatHasNone) {
  const std::vector<Room> with_examples = levels(only_generator("scatter"));
  const std::vector<Room> without =
      generate(config_of({project_file("tests/games/mario.json"), "room.width=30", "room.height=7",
                          only_generator("scatter")}),
               30);
  ASSERT_EQ(with_examples.size(), 30);
  for (size_t i = 0; i < with_examples.size(); ++i)
    EXPECT_EQ(with_examples[i].rows(), without.at(i).rows());
}

TEST_F(Pipes, GetCoinsAndEnemiesWhereTheExamplesHaveThem) {
  std::map<char, std::map<int, int>> by_row;
  for (const Room& level : levels("wfc.contents=true")) {
    for (const Cell cell : level.cells()) ++by_row[level.rows()[cell.y][cell.x]][cell.y];
  }
  const auto total = [&](char glyph) {
    int sum = 0;
    for (const auto& [y, count] : by_row[glyph]) sum += count;
    return sum;
  };
  EXPECT_THAT(total('o'), AllOf(testing::Gt(104 / 2), testing::Lt(104 * 2)));
  EXPECT_GT(by_row['o'][3], total('o') / 2);
  EXPECT_GT(by_row['E'][5], total('E') * 3 / 4);
}

}  // namespace
}  // namespace roomsmith::test
