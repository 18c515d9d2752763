#include <gmock/gmock.h>

#include "sim/game_rule_functions.h"
#include "tests/support/manual.h"
#include "tests/support/measurements/platformer.h"
#include "tests/support/measurements/rooms.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

std::vector<Room> proved_rooms(const std::vector<std::string>& layers, int count) {
  std::vector<Room> rooms = generate(config_of(layers), count);
  EXPECT_EQ(rooms.size(), count);
  for (const Room& room : rooms) EXPECT_EQ(replay_objection(room), "");
  return rooms;
}

Cell place_of(const Room& room, TileRole role) {
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == role) return cell;
  }
  return {};
}

int count_in(const std::vector<Room>& rooms, const std::string& name) {
  int count = 0;
  for (const Room& room : rooms) count += room.tile_counts()[room.tiles->named(name).value()];
  return count;
}

TEST(Routes, PrecisionRoomsNeedTheirMovesAndHaveSpikesOnEverySide) {
  const std::vector<Room> rooms = proved_rooms({"precision"}, 12);
  EXPECT_GE(std::ranges::count_if(rooms, needs_wall_jump_or_dash), 10);
  for (const char* spikes : {"spikes", "ceiling_spikes", "east_spikes", "west_spikes"})
    EXPECT_GT(count_in(rooms, spikes), 12) << spikes;
}

TEST(Routes, MinesChunksAreProvedFromDoorToDoor) {
  const std::vector<Room> chunks = proved_rooms({"mines"}, 60);
  EXPECT_EQ(count_in(chunks, "start"), 0);
  EXPECT_GT(count_in(chunks, "ladder"), 30);
  EXPECT_GT(count_in(chunks, "rope"), 10);
}

TEST(Routes, EachGeneratorMakesClimbsOfRock) {
  for (const char* generator : {"scatter", "cave", "wfc"}) {
    for (const Room& room : proved_rooms({"platformer", R"(room={"width": 20, "height": 60})",
                                          "tables.route.up=1", only_generator(generator)},
                                         3)) {
      EXPECT_GT(place_of(room, TileRole::start).y - place_of(room, TileRole::door).y, 45)
          << generator;
      EXPECT_LT(share_of_planks(room), 0.25) << generator;
    }
  }
}

TEST(Routes, ADescentEndsFarBelowItsStart) {
  for (const Room& room : proved_rooms(
           {"platformer", R"(room={"width": 20, "height": 40})", "tables.route.down=1"}, 4))
    EXPECT_GT(place_of(room, TileRole::door).y - place_of(room, TileRole::start).y, 25);
}

TEST(Routes, ATemplateThatPinsAClimbIsFilledWithoutTheTable) {
  std::vector<std::string> rows(60, '"' + std::string(12, '?') + '"');
  rows[3][10] = 'G';
  rows[57][2] = '@';
  proved_rooms({"platformer", only_generator("scatter"), "generate.attempts=24",
                "room.template=[" + join(rows) + "]"},
               2);
}

TEST(Routes, UseEachMoveThatIsSwitchedOn) {
  const std::string game = project_file("tests/games/moves.json");
  const std::string tall = R"(room={"width": 18, "height": 30})";
  for (const char* move : {"physics.wall_jump=true", "physics.dash_distance=4"}) {
    const std::vector<Room> rooms = proved_rooms({game, tall, move}, 5);
    EXPECT_GE(std::ranges::count_if(rooms, needs_wall_jump_or_dash), 4) << move;
  }
  EXPECT_GE(count_in(proved_rooms({game, tall, "tables.terrain.ladder=1"}, 4), "ladder"), 16);
  EXPECT_GE(count_in(proved_rooms(
                         {game, tall, "physics.break_bricks=true", "tables.terrain.bricks=1"}, 4),
                     "bricks"),
            8);
}

TEST(Routes, CrossTheSidesOfARoomThatWraps) {
  int crossings = 0;
  for (const Room& room : proved_rooms({"platformer", R"(room={"width": 16, "height": 40})",
                                        "physics.wrap=true", "tables.route.up=1"},
                                       6)) {
    const std::vector<Cell> route = room.tiles->game().simulation.proved_route(room);
    const auto leaps_across = [](Cell before, Cell after) {
      return std::abs(after.x - before.x) > 8 * subtiles_per_tile;
    };
    crossings += std::ranges::adjacent_find(route, leaps_across) != route.end() ? 1 : 0;
  }
  EXPECT_GE(crossings, 4);
}

TEST(Routes, PassThroughPiecesAndLeaveThemWhole) {
  const std::string shrine =
      R"(pieces.shrine={"rows": [".....", "..b..", "..#..", "#####"], "count": 1})";
  for (const Room& room : proved_rooms({"precision", shrine}, 5))
    EXPECT_THAT(join(room.rows()), HasSubstr("..b.."));
}

TEST(Routes, AreMadeByKindAndMutatedInARun) {
  const Workspace workspace;
  const Finished result = workspace.roomsmith(
      "run --config precision --keep 6 --set run.batches=3 --set run.batch_size=18 --set "
      "feedback.mutation.after=0 --out out");
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out + result.err, HasSubstr("in 3 kinds"));
  EXPECT_EQ(workspace.roomsmith("check out/rooms --config precision").status, 0);
}

TEST(Routes, ARoomKeepsItsOwnPhysicsUnderAPreset) {
  const Workspace workspace;
  ASSERT_EQ(
      workspace
          .roomsmith(
              "generate --config precision --set physics.dash_distance=8 --count 2 --out rooms")
          .status,
      0);
  const auto rooms = workspace.roomsmith("export rooms --config precision --out -").lines();
  ASSERT_EQ(rooms.size(), 2);
  EXPECT_EQ(rooms[0]["physics"]["dash_distance"].number(), 8);
}

TEST(Routes, ADoorTooLowForThePlayerIsRefused) {
  EXPECT_THAT(refusal([] {
                generate(config_of({"mines", "physics.player_height=2.5"}), 1);
              }),
              HasSubstr(R"(give it "width": 3)"));
}

TEST(Routes, TheManualsCommandsWork) {
  for (const char* page :
       {"docs/platformer/moves.md", "docs/platformer/routes.md", "docs/platformer/levels.md"}) {
    const Workspace workspace;
    const auto results = follow_page(workspace, page);
    EXPECT_GE(results.size(), 2) << page;
    for (const auto& [line, result] : results) EXPECT_EQ(result.status, 0) << line << result.err;
  }
}

}  // namespace
}  // namespace roomsmith::test
