#include <gmock/gmock.h>

#include <set>

#include "core/doors.h"
#include "core/grid/grid_search.h"
#include "generator/generator.h"
#include "sim/proof.h"
#include "tests/support/manual.h"
#include "tests/support/referee.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

const std::string corridors_alone =
    R"({"tables": {"generator": {"scatter": 0, "cave": 0, "wfc": 0, "corridors": 1}}})";

std::vector<Cell> cells_named(const Room& room, const std::string& tile) {
  std::vector<Cell> cells;
  for (const Cell cell : room.cells()) {
    if (room.kind(cell).name == tile) cells.push_back(cell);
  }
  return cells;
}

Mask passable_cells(const Room& room) {
  return room.where(
      [&](Cell cell) { return room.behavior(cell).walkable || room.role(cell) == TileRole::door; });
}

const std::vector<Room>& preset_floors() {
  static const std::vector<Room> floors = generate(config_of({"floor"}), 30);
  return floors;
}

TEST(Floors, HaveTwoStairsFarApartAndInPlacesOfTheirOwn) {
  ASSERT_EQ(preset_floors().size(), 30);
  std::set<int> places;
  for (const Room& floor : preset_floors()) {
    const std::vector<Cell> up = cells_named(floor, "stairs_up");
    const std::vector<Cell> down = cells_named(floor, "stairs_down");
    ASSERT_EQ(up.size(), 1);
    ASSERT_EQ(down.size(), 1);
    EXPECT_EQ(find_doors(floor).size(), 2);
    EXPECT_GE(grid_distances(passable_cells(floor), up)[down[0]], 40) << floor.id();
    EXPECT_EQ(prove(floor, {.budget = 100'000'000}).verdict, Verdict::proved) << floor.id();
    places.insert(floor.size().index(up[0]));
  }
  EXPECT_GE(places.size(), 25);
}

TEST(Floors, HaveDoorsOnlyInGapsOfAWall) {
  int doors = 0;
  for (const Room& floor : preset_floors()) {
    for (const Cell door : cells_named(floor, "doorway")) {
      const auto lies_across = [&](Cell step) {
        return floor.role(door + step) == TileRole::solid &&
               floor.role(door - step) == TileRole::solid;
      };
      EXPECT_NE(lies_across({1, 0}), lies_across({0, 1})) << floor.id();
      ++doors;
    }
  }
  EXPECT_GT(doors, 200);
}

TEST(Floors, HaveNoCorridorThatEndsInNothing) {
  for (const Room& floor : preset_floors()) {
    const Mask open = passable_cells(floor);
    for (const Cell cell : floor.cells()) {
      if (floor.is_bare_floor(cell)) {
        EXPECT_GE(open_neighbors(open, cell), 2) << floor.id() << " " << cell.x << "," << cell.y;
      }
    }
  }
}

TEST(Floors, ShowEveryKindOfChamberAndLocksAndLakes) {
  for (const char* landmark : {"knight", "tree", "campfire", "bones", "lock", "water", "bridge"}) {
    const auto has_it = [&](const Room& floor) { return !cells_named(floor, landmark).empty(); };
    EXPECT_GT(std::ranges::count_if(preset_floors(), has_it), 1) << landmark;
  }
}

TEST(Floors, HaveMoreLoopsWhereTheTableAsksForShorterDetours) {
  const auto loops_with = [](const std::string& table) {
    const Config config = config_of({"floor", "tables.loop=null", "tables.loop=" + table,
                                     "tables.furnishing=null", "tables.furnishing.nothing=1"});
    return mean(play(generate(config, 8), config), config, "loops");
  };
  EXPECT_GT(loops_with(R"({"12": 1})"), 1.5 * loops_with(R"({"200": 1})"));
}

TEST(Floors, HaveSeveralChambersWhenTheTableAsksForTooLongCorridors) {
  const Config config =
      config_of({"floor", "tables.corridor=null", R"(tables.corridor={"64": 1})"});
  const GenerationResult made =
      RoomGenerator(generator_settings(config), config.tables).make(config.tables, 1, 0);
  ASSERT_TRUE(made.draws.contains("corridor"));
  EXPECT_GE(std::ranges::max(made.draws.at("corridor")), 4);
}

TEST(Floors, HaveNoTwoDoorsSideBySideOnAnAxisOfSymmetry) {
  const Config config = config_of({"floor", R"({"tables": {"symmetry": {"none": 0, "both": 1},
                                              "doorway": {"nothing": 0}}})"});
  for (const Room& floor : generate(config, 12)) {
    for (const std::vector<Cell>& doors :
         connected_groups(floor.where([&](Cell at) { return floor.kind(at).name == "doorway"; })))
      EXPECT_EQ(doors.size(), 1) << floor.id();
  }
}

TEST(Floors, NameAPieceThatSealsItsOwnFloor) {
  const Workspace workspace;
  workspace.write("cell.json", R"({"extends": "floor", "generate": {"attempts": 5},
                                   "pieces": {"cell": {"rows": ["###", "#.#", "###"], "count": 1}}})");
  EXPECT_THAT(workspace.roomsmith("generate --config cell.json --count 1 --out -").err,
              HasSubstr("floor-sealed, in the piece cell"));
}

TEST(Floors, SayWhichKindLeavesItsChambersBare) {
  const Workspace workspace;
  const std::string floors =
      "generate --config floor --count 12 --set tables.furnishing.crypt=50 --out -";
  EXPECT_EQ(workspace.roomsmith(floors).err.find("bare"), std::string::npos);
  const std::string too_low = " --set kinds.crypt.config.room.height=7";
  EXPECT_THAT(workspace.roomsmith(floors + too_low).err, HasSubstr("cause was: pieces.tombs"));
  EXPECT_THAT(workspace.roomsmith(floors + " --size 24x12").err,
              HasSubstr("the floor is too small for a chamber of 13x11"));
  EXPECT_THAT(workspace
                  .roomsmith("run --config floor --batches 1 --batch-size 12 --keep 1 --out out "
                             "--set tables.furnishing.crypt=50" +
                             too_low)
                  .err,
              HasSubstr("tables.furnishing.crypt left"));
}

TEST(Floors, AreProvedAtOnceWithWaresForSale) {
  const Config config = config_of(
      {"floor", "room.counts.shop_heart=4", "check.budget=300000", "generate.attempts=3"});
  EXPECT_EQ(generate(config, 6).size(), 6);
}

TEST(Floors, SeldomHaveAKeyBesideALock) {
  int keys = 0;
  int beside = 0;
  for (const Room& floor : preset_floors()) {
    const std::vector<Cell> locks = cells_named(floor, "lock");
    for (const Cell key : cells_named(floor, "key")) {
      ++keys;
      beside +=
          std::ranges::any_of(locks, [&](Cell lock) { return manhattan(key, lock) < 6; }) ? 1 : 0;
    }
  }
  EXPECT_GT(keys, 20);
  EXPECT_LT(10 * beside, keys);
}

TEST(Floors, AreLeftByEveryPersona) {
  const Config config = config_of({"floor"});
  const std::vector<PlaytestResult> results = play(preset_floors(), config);
  for (const Persona& persona : config.personas)
    EXPECT_GE(mean(results, config, persona.name + ".completion"), 0.9) << persona.name;
}

TEST(Floors, KeepTheirOwnSizeCountsAndPiecesFromTheirChambers) {
  const Workspace workspace;
  const std::string floors = "generate --config floor --count 6 --out -";
  const Finished plain = workspace.roomsmith(floors);
  EXPECT_EQ(plain.lines().size(), 6);
  EXPECT_EQ(workspace.roomsmith(floors + " --size 60x30").out, plain.out);
  const Finished with_piece =
      workspace.roomsmith(floors + R"( --set 'pieces.shop={"rows": ["=M=", "HHH"], "count": 1}')");
  EXPECT_EQ(with_piece.lines().size(), 6);
  EXPECT_EQ(with_piece.err, "");

  const Config config = config_of({"floor", R"({"room": {"counts": {"enemy": [10, 30]}},
                    "pieces": {"shrine": {"rows": ["=M=", ":::"], "count": 1}}})"});
  int treasuries = 0;
  for (const Room& floor : generate(config, 20)) {
    EXPECT_EQ(cells_named(floor, "merchant").size(), 1);
    treasuries += static_cast<int>(cells_named(floor, "knight").size());
  }
  EXPECT_GT(treasuries, 1);
}

TEST(Floors, AreRefusedAtOnceAsRoomsOfADungeon) {
  const Finished refused = Workspace().roomsmith("dungeon --config floor --out dungeon");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("cannot join inside doors"));
}

TEST(Floors, CountTheDrawsOfEveryTableSoThatItCanLearn) {
  const Config config = config_of({"floor"});
  const GenerationResult made =
      RoomGenerator(generator_settings(config), config.tables).make(config.tables, 1, 0);
  for (const char* table : {"chamber", "corridor", "loop", "furnishing", "doorway", "prize"})
    EXPECT_TRUE(made.draws.contains(table)) << table;
}

TEST(Corridors, KeepTheGuaranteeOfTheDefaultGameAtEverySize) {
  for (const auto& [width, height] : {std::pair(9, 7), {17, 9}, {31, 21}, {64, 40}}) {
    const std::vector<Room> rooms =
        generate(config_of({corridors_alone, fmt::format("room.width={}", width),
                            fmt::format("room.height={}", height)}),
                 20);
    EXPECT_EQ(rooms.size(), 20) << width;
    for (const Room& room : rooms) EXPECT_EQ(referee_objection(room.rows()), "") << room.id();
  }
}

TEST(Corridors, RefuseAFurnishingThatIsNeitherAGeneratorNorAKind) {
  EXPECT_THAT(refusal([] {
                generate(config_of({"floor", "tables.furnishing.tresury=1"}), 1);
              }),
              HasSubstr("treasury"));
}

TEST(InsideDoors, StandInTheOpenWithEveryGeneratorAndStayInAMutant) {
  for (const char* generator : {"scatter", "cave", "wfc", "maze", "corridors"}) {
    const Config config =
        config_of({R"(room.doors=["west", {"side": "inside"}])", "room.width=25", "room.height=15",
                   "tables.generator=null", fmt::format("tables.generator.{}=1", generator)});
    const RoomGenerator maker(generator_settings(config), config.tables);
    const auto inside_doors = [](const Room& room) {
      std::vector<Cell> doors = cells_named(room, "door");
      std::erase_if(doors, [&](Cell cell) { return !room.cells().inset(2).contains(cell); });
      return doors;
    };
    for (uint64_t index = 0; index < 6; ++index) {
      const GenerationResult made = maker.make(config.tables, 1, index);
      ASSERT_TRUE(made.room.has_value()) << generator;
      const Room room = made.room.value_or(Room{});
      ASSERT_EQ(inside_doors(room).size(), 1) << generator;
      const GenerationResult mutant = maker.mutate(room, made.origin, config.tables, 2, index);
      EXPECT_EQ(inside_doors(mutant.room.value_or(room)), inside_doors(room)) << generator;
    }
  }
}

TEST(HugeRooms, AreMadeAndProvedByEveryGenerator) {
  for (const char* generator : {"scatter", "cave", "wfc", "maze", "corridors"}) {
    const std::vector<Room> rooms =
        generate(config_of({"room.width=170", "room.height=110", "tables.generator=null",
                            fmt::format("tables.generator.{}=1", generator)}),
                 1);
    ASSERT_EQ(rooms.size(), 1) << generator;
    EXPECT_EQ(prove(rooms[0], {.budget = 100'000'000}).verdict, Verdict::proved) << generator;
  }
}

TEST(Floors, TheManualCanBeFollowed) {
  const Workspace workspace;
  const auto steps = follow_page(workspace, "docs/designing/floors.md");
  EXPECT_GE(steps.size(), 2);
  for (const auto& [line, finished] : steps) EXPECT_EQ(finished.status, 0) << line << finished.err;
}

}  // namespace
}  // namespace roomsmith::test
