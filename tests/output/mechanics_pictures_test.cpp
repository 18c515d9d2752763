// How mechanics look in pictures, in the editors' atlas and in replays.
#include <gmock/gmock.h>
#include <stb/stb_image.h>

#include <set>

#include "core/room_scene.h"
#include "output/editors/atlas.h"
#include "output/pages/replay_json.h"
#include "output/pictures/overlays.h"
#include "output/pictures/room_picture.h"
#include "sim/topdown/topdown.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const Config& game_of_all_looks() {
  static const Config config = config_of({"mechanics", R"({
    "gameplay": {"moves": 8, "shot_range": 3},
    "tiles": {
      "fight_door": {"glyph": "F", "role": "door", "effects": {"open_when": "cleared"}},
      "plot": {"glyph": "p", "role": "floor", "effects": {"open": {"coins": 1}, "becomes": "house"}},
      "house": {"glyph": "M", "role": "solid", "sprite": "house"}}})"});
  return config;
}

Room room_with_mechanics(const std::string& rows) { return draw(rows, game_of_all_looks()); }

Image tile_in(const Image& picture, Cell cell) {
  Image tile({tile_pixels, tile_pixels});
  for (const Cell pixel : tile.cells()) tile[pixel] = picture[pixels_of(cell).corner + pixel];
  return tile;
}

Image look_of(const std::string& rows, Cell cell) {
  return tile_in(draw_room(room_with_mechanics(rows)), cell);
}

// The state before the first move, and after each one.
std::vector<GameSnapshot> snapshots_of(const Room& room, std::string_view moves) {
  using topdown::TopDownRules;
  const topdown::CombatLevel level(room);
  topdown::CombatState world;
  TopDownRules::begin(level, 0, 0, world);
  std::vector<GameSnapshot> turns{TopDownRules::snapshot(level, world)};
  for (const char move : moves) {
    TopDownRules::step(level, world,
                       {static_cast<uint8_t>(TopDownRules::action_letters.find(move))});
    turns.push_back(TopDownRules::snapshot(level, world));
  }
  return turns;
}

// The turns of a replay in a room that is one row high, so that a cell's number is its column.
class RowReplay {
 public:
  RowReplay(const std::string& row, std::string_view moves) {
    const Room room = room_with_mechanics(row);
    const ReplaysAndHeatMap played{1, Grid<int>(room.size()), {{snapshots_of(room, moves)}}};
    turns_ = play_document(room, played)["replays"][0]["turns"];
  }

  // The sprite of each column under this key of the turn.
  std::map<int, int> sprites(int turn, const char* key = "tiles") const {
    std::map<int, int> sprites;
    for (const JsonDocument& pair : turns_.at(turn).value(key, JsonDocument::array()))
      sprites[pair[0].get<int>()] = pair[1].get<int>();
    return sprites;
  }

  std::vector<int> columns(int turn, const char* key = "tiles") const {
    std::vector<int> columns;
    for (const auto& [column, sprite] : sprites(turn, key)) columns.push_back(column);
    return columns;
  }

 private:
  JsonDocument turns_;
};

TEST(MechanicsPictures, EveryTileHasALookOfItsOwn) {
  std::set<std::string> pictures;
  for (const TileDefinition& kind : game_of_all_looks().tiles->kinds()) {
    EXPECT_TRUE(pictures.insert(encode_png(look_of("..." + kind.glyph + "...e", {3, 0}))).second)
        << kind.name;
  }
}

TEST(MechanicsPictures, EveryTileHasAPictureOfItsOwnInTheAtlas) {
  const TileAtlas atlas(*game_of_all_looks().tiles, {});
  const std::string png = atlas.png();
  Size size;
  int channels = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &size.width, &size.height, &channels, 3),
      stbi_image_free);
  ASSERT_EQ(size, atlas.pixels());
  Image image(size);
  for (const Cell cell : image.cells()) {
    const stbi_uc* pixel = bytes.get() + 3L * size.index(cell);
    image[cell] = {pixel[0], pixel[1], pixel[2]};
  }
  const auto picture_of = [&](const TileDefinition& kind) {
    return tile_in(image, Size{TileAtlas::columns, 1}.cell(atlas.number(kind, 0)));
  };
  std::set<std::string> pictures;
  for (const TileDefinition& kind : game_of_all_looks().tiles->kinds()) {
    EXPECT_TRUE(pictures.insert(encode_png(picture_of(kind))).second) << kind.name;
    if (kind.sprite != "conveyor" && kind.sprite != "ledge") continue;
    EXPECT_TRUE(picture_of(kind) == look_of(kind.glyph, {0, 0})) << kind.name;
  }
}

TEST(MechanicsPictures, GatesAndDoorsAreDrawnAsTheirSignalsStandAtTheStart) {
  EXPECT_FALSE(look_of("G.*.", {0, 0}) == look_of("G._.", {0, 0}));
  EXPECT_TRUE(look_of("G.*_", {0, 0}) == look_of("G._.", {0, 0}));
  EXPECT_FALSE(look_of("F..e", {0, 0}) == look_of("F...", {0, 0}));
  for (const char* row : {"@.*.GD", "@.*_GD", "@x=X.F", "@...eF", "@*...t"}) {
    const Room room = room_with_mechanics(row);
    EXPECT_EQ(signals_at_start(room), snapshots_of(room, "")[0].signals) << row;
  }
}

TEST(MechanicsPictures, OnlyAnEnemyThatCannotFlyGetsAPillarInItsPit) {
  const Room room = room_with_mechanics("@..t..OD");
  EXPECT_TRUE(scene_of(room, 0)[(Cell{3, 0})].is_perch);
  GameSnapshot now = snapshots_of(room, "")[0];
  now.enemies.push_back({{6, 0}, room.tiles->with_glyph("v").value_or(0)});
  const RoomScene scene = scene_of(room, now);
  EXPECT_TRUE(scene[(Cell{3, 0})].is_perch);
  EXPECT_FALSE(scene[(Cell{6, 0})].is_perch);
}

TEST(MechanicsPictures, ATrailFollowsARideRoundItsCorner) {
  const Room room = room_with_mechanics(R"(
      @>>V.
      ...V.
      .....)");
  const Image plain = draw_room(room);
  Image marked = plain;
  draw_faults(marked, room, {{.code = "", .cell = {}, .message = "", .trail = {{0, 0}, {3, 2}}}});
  Rows crossed(3, "     ");
  for (const Cell cell : room.cells()) {
    if (tile_in(marked, cell) != tile_in(plain, cell)) crossed[cell.y][cell.x] = '+';
  }
  EXPECT_THAT(crossed, ElementsAre("++++ ", "   + ", "   + "));
}

TEST(MechanicsReplays, ABlockMovesAndOpensItsGateOnAPlate) {
  const RowReplay replay("@$._.GD", "eew");
  EXPECT_THAT(replay.columns(0), ElementsAre(0));
  EXPECT_THAT(replay.columns(1), ElementsAre(1, 2));
  EXPECT_THAT(replay.columns(2), ElementsAre(2, 3, 5));
  EXPECT_THAT(replay.columns(3), IsEmpty());
}

TEST(MechanicsReplays, ABlockPushedOffItsPlateLooksLikeAnyOther) {
  const RowReplay replay(".$@*..D", "eww");
  EXPECT_EQ(replay.sprites(1).at(4), replay.sprites(3).at(0));
}

TEST(MechanicsReplays, ASwitchFlipsWithItsGatesAndBack) {
  const RowReplay replay("@x.X=YD", "ewe");
  EXPECT_THAT(replay.columns(1), ElementsAre(1, 3, 4));
  EXPECT_THAT(replay.columns(3), ElementsAre(1, 3, 4));
  EXPECT_NE(replay.sprites(1).at(3), replay.sprites(3).at(3));
}

TEST(MechanicsReplays, FloorCrumblesAndAPlotIsBuiltOnOnceThePlayerHasLeft) {
  const RowReplay replay("@%cp.D", "eeee");
  EXPECT_THAT(replay.columns(1), IsEmpty());
  EXPECT_THAT(replay.columns(2), ElementsAre(1, 2));
  EXPECT_THAT(replay.columns(4), ElementsAre(3));
}

TEST(MechanicsReplays, ARestartBringsEverythingBack) {
  const RowReplay replay("@c$O.D", "eer");
  EXPECT_THAT(replay.columns(2), ElementsAre(2, 3));
  EXPECT_THAT(replay.columns(3), ElementsAre(1, 2, 3));
}

TEST(MechanicsReplays, AShotShowsForOneTurnAndTheLastKillOpensTheDoor) {
  const RowReplay replay("..@.t..F", "WEE.");
  EXPECT_THAT(replay.columns(1, "playerShot"), ElementsAre(0, 1));
  EXPECT_THAT(replay.columns(2, "playerShot"), ElementsAre(3, 4));
  EXPECT_NE(replay.sprites(1, "playerShot").at(1), replay.sprites(2, "playerShot").at(3));
  EXPECT_THAT(replay.columns(3), ElementsAre(4, 7));
  EXPECT_THAT(replay.columns(4, "playerShot"), IsEmpty());
}

}  // namespace
}  // namespace roomsmith::test
