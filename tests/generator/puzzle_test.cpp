#include <gmock/gmock.h>

#include "generator/constraints/constraints.h"
#include "input/config/config_warnings.h"
#include "sim/topdown/puzzle/idle_pieces.h"
#include "tests/support/measurements/puzzles.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

std::string glyphs_of(const Room& room) { return "\n" + join(room.rows(), "\n"); }

std::string rejections_under(const Config& config) {
  const RoomGenerator generator(generator_settings(config), config.tables);
  const GenerationResult made = generator.make(config.tables, 0, 0);
  return made.room ? "a room was made" : describe(made.rejections);
}

class EachMechanic : public testing::TestWithParam<std::pair<const char*, const char*>> {};

// Each mechanic comes with the glyphs of which its rooms must have one.
INSTANTIATE_TEST_SUITE_P(, EachMechanic,
                         testing::Values(std::pair("ice", "~"), std::pair("blocks", "_"),
                                         std::pair("bridges", "$"), std::pair("switches", "xy"),
                                         std::pair("crumbling", "%"),
                                         std::pair("conveyors", "A>V<"),
                                         std::pair("ledges", "NESW")),
                         [](const auto& named) { return named.param.first; });

TEST_P(EachMechanic, MakesAPuzzleThatNeedsIt) {
  const Room room = generate(puzzles_of(GetParam().first, {"room.counts.crate=[0, 2]"}), 1).at(0);
  EXPECT_EQ(puzzle_objection(room), "") << glyphs_of(room);
  EXPECT_NE(glyphs_of(room).find_first_of(GetParam().second), std::string::npos) << glyphs_of(room);
}

TEST(Puzzle, CanHaveTwoMechanics) {
  const Room room = generate(puzzles_of("blocks+ice"), 1).at(0);
  EXPECT_EQ(puzzle_objection(room), "") << glyphs_of(room);
  EXPECT_THAT(glyphs_of(room), testing::AllOf(HasSubstr("$"), HasSubstr("~")));
}

TEST(PuzzleReferee, ObjectsToEachKindOfPoorPuzzle) {
  const Config config = config_of({"mechanics"});
  const auto objection = [&](const char* rows) { return puzzle_objection(draw(rows, config)); };
  EXPECT_THAT(objection("#######\n#@~~~.D\n#######\n#######\n#######"), HasSubstr("greedy"));
  EXPECT_THAT(objection("#######\n#x.@.XD\n#....G#\n#######\n#######"),
              HasSubstr("gate at 5,2 is idle"));
  EXPECT_THAT(objection("#######\n#x.@.XD\n#~#####\n#######\n#######"),
              HasSubstr("ice is not needed"));
  EXPECT_EQ(objection("#######\n#x.@.XD\n#######\n#######\n#######"), "");
}

const char* const plain_ice = R"({"extends": "bare",
    "tiles": {"ice": {"glyph": "~", "role": "floor", "effects": {"slide": true}}},
    "tables": {"terrain": {"ice": 9}, "generator": {"scatter": 0, "cave": 0, "wfc": 0, "puzzle": 1}}})";

TEST(Puzzle, NeedsOnlyAWeightForItsTileAndNeverStrandsAPlayerWhoCannotRestart) {
  const std::vector<Room> rooms =
      generate(config_of({plain_ice, R"(room.doors=["west", "east"])"}), 3);
  ASSERT_EQ(rooms.size(), 3);
  for (const Room& room : rooms) EXPECT_EQ(puzzle_objection(room), "") << glyphs_of(room);
}

TEST(Puzzle, CanHaveFourDoorsAndNoStart) {
  EXPECT_EQ(generate(config_of({plain_ice}), 2).size(), 2);
}

TEST(Puzzle, KeepsToATemplateCountsDistancesAndSymmetry) {
  const Config config = puzzles_of("ice", {R"({
    "tiles": {"gem": {"glyph": "g", "role": "item"}},
    "room": {"template": ["?????????????", "?????????????", "?????????????", "?????????????", "??????O??????",
                          "?????????????", "?????????????", "?????????????", "?????????????"],
             "counts": {"gem": 2}, "distances": [{"between": ["gem", "gem"], "least": 5}]},
    "tables": {"symmetry": {"none": 0, "left_right": 0, "top_bottom": 0}}})"});
  const std::vector<Room> rooms = generate(config, 3);
  ASSERT_EQ(rooms.size(), 3);
  for (const Room& room : rooms) {
    EXPECT_EQ(broken_constraint(room, generator_settings(config).constraints), "")
        << glyphs_of(room);
    EXPECT_EQ(room.rows()[4][6], 'O');
    for (const Cell cell : room.cells().inset(2))
      EXPECT_EQ(room.role(cell) == TileRole::solid,
                room.role(Cell{12, 8} - cell) == TileRole::solid)
          << glyphs_of(room);
  }
}

TEST(Puzzle, RejectsATemplateThatPinsMorePlatesThanThereAreBlocks) {
  const Config config = puzzles_of("blocks", {"generate.attempts=2", R"({"room": {"template": [
      "?????????????", "?????????????", "??_?_?_?_????", "?????????????",
      "?????????????", "?????????????", "?????????????"]}})"});
  EXPECT_THAT(rejections_under(config), HasSubstr("fewer pins"));
}

TEST(Puzzle, GuardsAnItemWhereExitsMustBeFree) {
  const Config config = puzzles_of("blocks", {R"({"gameplay": {"exits": "free"},
      "tiles": {"relic": null, "gem": {"glyph": "g", "role": "item"}},
      "room": {"counts": {"crate": 1}}, "tables": {"contents": {"gem": 1}}})"});
  const Room room = generate(config, 1).at(0);
  SearchBudget budget(50'000'000);
  EXPECT_THAT(glyphs_of(room), testing::AllOf(HasSubstr("g"), HasSubstr("G")));
  EXPECT_EQ(topdown::RoomComparison(room, budget).count_idle_pieces(), 0) << glyphs_of(room);
}

TEST(Puzzle, HasMutantsThatAreOtherPuzzlesOfItsKind) {
  const Config config = puzzles_of("ice");
  const RoomGenerator generator(generator_settings(config), config.tables);
  const GenerationResult parent = generator.make(config.tables, 0, 0);
  int mutants = 0;
  for (uint64_t index = 1; index <= 6; ++index) {
    const GenerationResult child =
        generator.mutate(parent.room.value(), parent.origin, config.tables, 0, index, index == 6);
    if (!child.room) continue;
    ++mutants;
    EXPECT_NE(child.room->rows(), parent.room->rows());
    EXPECT_EQ(puzzle_objection(*child.room), "") << glyphs_of(*child.room);
  }
  EXPECT_GE(mutants, 4);
}

TEST(Puzzle, SaysWhyNoneCanBeMade) {
  const auto refusal_of = [](const Config& config) {
    return refusal([&] { generate(config, 1); });
  };
  EXPECT_THAT(refusal_of(config_of({plain_ice, "tables.terrain.ice=0"})),
              HasSubstr("offer it no mechanic"));
  EXPECT_THAT(refusal_of(config_of({plain_ice, "tables.puzzle.blocks=1"})),
              HasSubstr("lacks the tiles for blocks"));
  EXPECT_THAT(refusal_of(puzzles_of("blocks", {"room.counts.crate=30"})),
              HasSubstr("room.counts.crate: a puzzle with more than 5 blocks"));
  EXPECT_THAT(refusal_of(puzzles_of("ice", {"room.width=100", "room.height=100"})),
              HasSubstr("at most 1024 tiles"));
  EXPECT_THAT(rejections_under(puzzles_of("blocks", {"gameplay.reset=never"})),
              HasSubstr("gameplay.reset (a player can jam"));
  EXPECT_THAT(refusal([] { puzzles_of("ice+lava"); }), HasSubstr("name one mechanic, or two"));
}

TEST(Puzzle, OfBlocksCanBeMadeForAGameThatResetsOnLeaving) {
  const Room room =
      generate(puzzles_of("blocks", {"gameplay.reset=on_leaving", "room.counts.crate=2"}), 1).at(0);
  EXPECT_EQ(puzzle_objection(room), "") << glyphs_of(room);
}

TEST(EarnedExits, AreLockedInSomeRoomsOfTheOtherGenerators) {
  const Config config =
      config_of({"gameplay.exits=earned", R"(room={"start": "random", "doors": ["east"]})"});
  const std::vector<Room> rooms = generate(config, 40);
  const auto is_locked = [](const Room& room) { return room.rows()[4].ends_with("LD"); };
  EXPECT_THAT(std::ranges::count_if(rooms, is_locked),
              testing::AllOf(testing::Gt(8), testing::Lt(30)));
}

TEST(EarnedExits, AreSuggestedWhereTheyWouldHelp) {
  const Config waiting = config_of({"tiles.door.effects.open_when=cleared"});
  EXPECT_THAT(join(constraint_warnings(waiting, generator_settings(waiting))),
              HasSubstr("gameplay.exits"));
  const auto fault_of = [](const char* rows, const char* preset) {
    return prove(draw(rows, config_of({preset})), {100'000}).faults.at(0).message;
  };
  EXPECT_THAT(fault_of("#######\n#@k.L.D\n#######\n#######\n#######", "default"),
              HasSubstr("gameplay.exits"));
  EXPECT_THAT(fault_of("#######\n#@..#.D\n#######\n#######\n#######", "default"),
              testing::Not(HasSubstr("gameplay.exits")));
  EXPECT_THAT(fault_of("#######\n#@..X.D\n#######\n#######\n#######", "mechanics"),
              HasSubstr("nothing in the room sets the signal \"red\""));
  EXPECT_THAT(fault_of("#######\n#@_.G.D\n#######\n#######\n#######", "mechanics"),
              HasSubstr("more plates than"));
}

TEST(Mechanics, OfTheOtherGeneratorsAllAppearAndServeAPurpose) {
  const Config config = config_of({"mechanics"});
  const RoomGenerator generator(generator_settings(config), config.tables);
  std::string glyphs;
  int pieces = 0;
  int idle = 0;
  for (uint64_t index = 0; index < 120; ++index) {
    const GenerationResult made = generator.make(config.tables, 0, index);
    const GenerationResult mutant =
        generator.mutate(made.room.value(), made.origin, config.tables, 1, index);
    for (const Room& room : {*made.room, mutant.room.value_or(*made.room)}) {
      SearchBudget budget(10'000'000);
      pieces += static_cast<int>(topdown::find_pieces(room).size());
      idle += topdown::RoomComparison(room, budget).count_idle_pieces();
      glyphs += glyphs_of(room);
    }
  }
  for (const char* kind : {"~", "$", "_", "G", "xy", "XY", "%", "A>V<", "NESW", "v", "t"})
    EXPECT_NE(glyphs.find_first_of(kind), std::string::npos) << kind;
  // A later piece can make an earlier one needless.
  EXPECT_LE(idle, pieces / 50);
}

}  // namespace
}  // namespace roomsmith::test
