#include <gmock/gmock.h>

#include <set>

#include "core/doors.h"
#include "generator/canvas.h"
#include "generator/generators.h"
#include "generator/mutation.h"
#include "generator/wfc/patterns.h"
#include "tests/support/measurements/rooms.h"
#include "tests/support/referee.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class EachGenerator : public testing::TestWithParam<std::string> {
 protected:
  static Config config_with(std::vector<std::string> layers) {
    layers.push_back(only_generator(GetParam()));
    return config_of(layers);
  }
};

// The generator `puzzle` needs mechanics, which the default game lacks. It has tests of its own.
std::vector<std::string> terrain_generators() {
  std::vector<std::string> names(generator_names().begin(), generator_names().end());
  std::erase(names, "puzzle");
  return names;
}

INSTANTIATE_TEST_SUITE_P(, EachGenerator, testing::ValuesIn(terrain_generators()),
                         [](const auto& named) { return named.param; });

std::string all_glyphs(const std::vector<Room>& rooms) {
  std::set<char> glyphs;
  for (const Room& room : rooms) {
    for (const char glyph : join(room.rows(), "")) glyphs.insert(glyph);
  }
  return {glyphs.begin(), glyphs.end()};
}

TEST(Referee, ObjectsToEachKindOfBrokenRoom) {
  EXPECT_EQ(referee_objection({"#####", "D.kLc", "#####"}), "");
  EXPECT_THAT(referee_objection({"#####", "D..Lc", "#####"}), HasSubstr("cannot be paid for"));
  EXPECT_THAT(referee_objection({"#####", "D.r.D", "#####"}), HasSubstr("no free floor"));
  EXPECT_THAT(referee_objection({"#####", "D.O.#", "#####"}), HasSubstr("sealed off"));
}

TEST_P(EachGenerator, MakesNoBrokenRoom) { EXPECT_EQ(first_broken_room(GetParam(), 300, 50), ""); }

TEST_P(EachGenerator, HoldsAllConstraintsTogether) {
  EXPECT_EQ(first_broken_constraint(GetParam(), 100), "");
}

TEST_P(EachGenerator, MakesDistinctRoomsWithEveryTile) {
  const std::vector<Room> rooms = generate(config_with({}), 500);
  std::set<uint64_t> hashes;
  for (const Room& room : rooms) hashes.insert(room.hash());
  EXPECT_GE(hashes.size(), 475);
  EXPECT_THAT(all_glyphs(rooms), HasSubstr("DLO^"));
}

TEST_P(EachGenerator, NeverPlacesATileOfWeightZero) {
  const std::string glyphs = all_glyphs(generate(
      config_with(
          {R"(tables={"terrain": {"pit": 0, "spikes": 0}, "contents": {"key": 0, "bomb": 0}})"}),
      200));
  EXPECT_EQ(glyphs.find_first_of("O^kbL"), std::string::npos) << glyphs;
}

TEST_P(EachGenerator, WorksWithWallFloorAndDoorAlone) {
  EXPECT_EQ(all_glyphs(generate(config_with({"bare"}), 20)), "#.D");
}

TEST_P(EachGenerator, MirrorsTerrainExactly) {
  for (const auto symmetry :
       {Symmetry::left_right, Symmetry::top_bottom, Symmetry::both, Symmetry::rotate_180}) {
    const Config config = config_with(
        {R"(tables.symmetry={"none": 0, "left_right": 0, "top_bottom": 0, "both": 0, "rotate_180": 0})",
         fmt::format("tables.symmetry.{}=1", symmetry_names[static_cast<size_t>(symmetry)]),
         "room.width=16"});
    for (const Room& room : generate(config, 40)) {
      const auto terrain = [&](Cell cell) {
        return is_entity(room.role(cell)) ? TileRole::floor : room.role(cell);
      };
      for (const Cell cell : room.cells().inset(1)) {
        for (const Cell image : SymmetricCells(cell, room.size(), symmetry)) {
          ASSERT_EQ(terrain(cell), terrain(image)) << join(room.rows(), "\n");
        }
      }
    }
  }
}

TEST_P(EachGenerator, MutantsKeepTheGuaranteeAndTheCounts) {
  const Config config = config_with({"room.counts.coin=[3, 5]"});
  const RoomGenerator generator(generator_settings(config), config.tables);
  GenerationResult parent = generator.make(config.tables, 0, 0);
  int mutants = 0;
  std::set<std::string> kinds;
  for (int index = 1; index <= 150; ++index) {
    const GenerationResult child = generator.mutate(parent.room.value(), parent.origin,
                                                    config.tables, 0, index, index % 10 == 0);
    if (!child.room) continue;
    ++mutants;
    ASSERT_EQ(referee_objection(child.room->rows()), "") << join(child.room->rows(), "\n");
    EXPECT_NEAR(std::ranges::count(join(child.room->rows(), ""), 'c'), 4, 1);
    EXPECT_EQ(child.origin.parent, parent.room->id());
    kinds.insert(child.origin.mutation);
    parent = child;
  }
  EXPECT_GE(mutants, 140);
  std::set<std::string> expected(mutation_names.begin(), mutation_names.end());
  expected.erase("swap_piece");                        // the config has no pieces
  if (GetParam() == "maze") expected.erase("sculpt");  // its walls are too thin to be shaped
  if (GetParam() == "corridors") expected = {"regrow", "shuffle"};  // a floor's plan is one whole
  EXPECT_EQ(kinds, expected);
}

TEST(RoomGenerator, HiddenLootIsDiscoveredMoreThanLootInTheOpen) {
  const auto discovery = [](const std::string& style) {
    const Config config = config_of(
        {R"(tables.placement={"open": 0, "route": 0, "alcove": 0, "guarded": 0, "hidden": 0})",
         "tables.placement." + style + "=1"});
    return mean(play(generate(config, 60), config), config, "discovery");
  };
  EXPECT_GT(discovery("hidden"), discovery("open") + 0.05);
}

TEST(RoomGenerator, ARoomDependsOnItsIndexAndNotOnOrder) {
  const Config config = config_of({"seed=5"});
  const RoomGenerator generator(generator_settings(config), config.tables);
  EXPECT_EQ(generator.make(config.tables, 5, 29).room.value().rows(),
            generate(config, 30).back().rows());
}

TEST(RoomGenerator, SetsDoorsIntoAThickBorderAndDrawsTheirSets) {
  std::set<std::string> sets;
  for (const Room& room : generate(config_of({"room.border=2", "room.height=11",
                                              R"(tables.doors={"north": 1, "east+west": 1})"}),
                                   30)) {
    std::string set;
    for (const Door& door : find_doors(room)) set += name_of(door.side.value());
    sets.insert(set);
    EXPECT_EQ(room.rows()[0], std::string(17, '#'));
    EXPECT_EQ(room.rows()[1][8], set == "north" ? 'D' : '#');
  }
  EXPECT_THAT(sets, testing::ElementsAre("north", "westeast"));
}

TEST(RoomGenerator, PutsAKeyForEveryLock) {
  int locks = 0;
  for (const Room& room :
       generate(config_of({"tables.placement.guarded=9", "tables.terrain.lock=9"}), 100)) {
    const std::string glyphs = join(room.rows(), "");
    locks += static_cast<int>(std::ranges::count(glyphs, 'L'));
    EXPECT_GE(std::ranges::count(glyphs, 'k'), std::ranges::count(glyphs, 'L'))
        << join(room.rows(), "\n");
  }
  EXPECT_GT(locks, 50);
}

TEST(RoomGenerator, NamesTheConstraintsThatConflict) {
  const auto conflict = [](const std::string& room, const std::string& more = "seed=0") {
    return refusal([&] { generate(config_of({"room=" + room, more}), 1); });
  };
  EXPECT_THAT(conflict(R"({"counts": {"coin": [60, 70], "key": [60, 70]}})"),
              AllOf(HasSubstr("room.counts.coin with room.counts.key"), HasSubstr("size")));
  EXPECT_THAT(conflict(R"({"counts": {"coin": [1, 2]}})", "tables.contents.coin=0"),
              HasSubstr("room.counts.coin conflicts with tables.contents.coin"));
  EXPECT_THAT(conflict(R"({"doors": [{"side": "north", "offset": 15, "width": 3}]})"),
              HasSubstr("room.doors"));
  EXPECT_THAT(conflict(R"({"border": 5})"), HasSubstr("room.border"));
  EXPECT_THAT(
      conflict(
          R"({"template": ["???????", "???#???", "???#???", "???#???", "???????"], "doors": ["west", "east"]})"),
      AllOf(HasSubstr("room.template"), HasSubstr("door-cut-off")));
  EXPECT_THAT(
      conflict(
          R"({"template": ["???????", "???????", "??cc???", "???????", "???????"], "counts": {"coin": [0, 1]}})"),
      HasSubstr("room.counts.coin conflicts with room.template"));
  EXPECT_THAT(
      conflict(
          R"({"counts": {"coin": 6}, "distances": [{"between": ["coin", "coin"], "least": 12}]})"),
      HasSubstr("room.distances (coin to coin) conflicts with room.counts.coin"));
}

TEST(Wfc, UsesTheExamplesPatternsAndCopiesNone) {
  const Workspace workspace;
  const std::string example = R"(
      .........
      .OO..OO..
      .OO..OO..
      .........
      ...OO....
      ...OO....
      .........)";
  const Config config = config_of(
      {"wfc.examples=" + workspace.write("a.txt", example), "room.width=11",
       "tables.placement.guarded=0",
       R"(tables={"generator": {"scatter": 0, "cave": 0}, "symmetry": {"rotate_180": 0}, "terrain": {"spikes": 0}})"});
  const WfcPatterns patterns(generator_settings(config));
  EXPECT_TRUE(patterns.copies_example(draw(example, config)));
  const std::vector<Room> rooms = generate(config, 200);
  EXPECT_EQ(rooms.size(), 200);
  for (const Room& room : rooms) {
    EXPECT_FALSE(patterns.copies_example(room));
    for (const std::string& row : room.rows()) {
      EXPECT_EQ(row.find("OOO"), std::string::npos) << join(room.rows(), "\n");
    }
  }
  EXPECT_THAT(all_glyphs(rooms), HasSubstr("O"));
}

TEST(Wfc, TakesAnUnlistedTilesWeightFromTheExamples) {
  const Workspace workspace;
  const std::string example =
      workspace.write("a.txt", "*......\n..~~...\n..~~..*\n.......\n*......");
  EXPECT_EQ(all_glyphs(generate(config_of({"bare", "wfc.examples=" + example, R"({
      "tiles": {"gem": {"glyph": "*", "role": "item"}, "pond": {"glyph": "~", "role": "pit"}},
      "tables": {"generator": {"scatter": 0, "cave": 0}}})"}),
                                20)),
            "#*.D~");
}

TEST(Wfc, EndsAndSaysWhyWhenTheExamplesCannotFillTheRoom) {
  const Workspace workspace;
  const Config config =
      config_of({"wfc.examples=" + workspace.write("a.txt", "#####\n#.O.#\n#O.r#\n#.^.#\n#####"),
                 R"(tables.generator={"scatter": 0, "cave": 0})"});
  const GenerationResult made =
      RoomGenerator(generator_settings(config), config.tables).make(config.tables, 0, 0);
  EXPECT_TRUE(made.room.has_value() || describe(made.rejections).starts_with("wfc.examples"));
}

}  // namespace
}  // namespace roomsmith::test
