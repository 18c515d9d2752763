#include "cli/screen_cells.h"

#include <set>

#include "core/editors/tile_mapping.h"
#include "core/error.h"
#include "core/room_scene.h"

namespace roomsmith::cli {
namespace {

ScreenCell bare_floor(const TileSet& tiles) {
  const std::optional<Tile> floor = plain_floor(tiles);
  const Color color = floor ? tiles[*floor].color : black;
  return {floor ? tiles[*floor].glyph : ".", lighter(color, 20), darker(color, 30)};
}

ScreenCell drawn_over(const ScreenCell& below, const TileDefinition& kind) {
  using enum TileRole;
  if (kind.glyph == below.glyph) return below;
  if (kind.sprite == "ice") return {kind.glyph, lighter(kind.color, 25), darker(kind.color, 55)};
  const bool fills =
      kind.role == solid || kind.role == pit || kind.role == door || kind.role == gate;
  return {kind.glyph, lighter(kind.color, fills ? 25 : 10),
          fills ? darker(kind.color, 25) : below.paper};
}

std::string glyph_of_open_gates(const TileSet& tiles) {
  for (const char* glyph : {"'", "`", ",", ":"}) {
    if (!tiles.with_glyph(glyph)) return glyph;
  }
  return " ";
}

// Returns the gate or door that stands open in the cell.
std::optional<Tile> open_gate_in(const TileSet& tiles, const SceneCell& layers) {
  const bool waits = layers.ground && tiles.behavior(*layers.ground).mechanics.opens_when;
  return waits && !layers.is_shut ? layers.ground : std::nullopt;
}

// Prefers the glyph of a tile that stands for a block on this ground, such as a crate on a plate.
const std::string& glyph_of_block(const TileSet& tiles, Tile block, std::optional<Tile> ground) {
  if (!ground || tiles.behavior(block).stands_on == ground) return tiles[block].glyph;
  for (const TileDefinition& kind : tiles.kinds()) {
    if (kind.role == TileRole::block && kind.on == tiles[*ground].name) return kind.glyph;
  }
  return tiles[block].glyph;
}

ScreenCell screen_cell_of(const TileSet& tiles, const SceneCell& layers, const ScreenCell& floor) {
  ScreenCell mark = layers.ground ? drawn_over(floor, tiles[*layers.ground]) : floor;
  if (layers.ground && tiles.role(*layers.ground) == TileRole::moving_platform)
    mark = {"-", darker(tiles[*layers.ground].color, 55), floor.paper};
  if (open_gate_in(tiles, layers))
    mark = {glyph_of_open_gates(tiles), mark.ink, darker(mark.paper, 60)};
  if (layers.occupant) mark = drawn_over(mark, tiles[*layers.occupant]);
  if (!layers.block) return mark;
  const bool is_home = layers.ground && tiles.behavior(*layers.ground).mechanics.holds;
  return {glyph_of_block(tiles, *layers.block, layers.ground), is_home ? white : black,
          is_home ? tiles[*layers.ground].color : tiles[*layers.block].color};
}

}  // namespace

Grid<ScreenCell> screen_cells(const Room& room) {
  Grid<ScreenCell> marks(room.size(), bare_floor(*room.tiles));
  for (const Cell cell : room.cells()) marks[cell] = drawn_over(marks[cell], room.kind(cell));
  return marks;
}

Grid<ScreenCell> screen_cells(const Room& room, const GameSnapshot& now) {
  const TileSet& tiles = *room.tiles;
  const ScreenCell floor = bare_floor(tiles);
  const RoomScene scene = scene_of(room, now);
  Grid<ScreenCell> marks(room.size());
  for (const Cell cell : room.cells()) marks[cell] = screen_cell_of(tiles, scene[cell], floor);
  for (const Cell cell : now.shots) marks[cell] = {"*", {255, 240, 120}, marks[cell].paper};
  for (const Cell cell : now.player_shot)
    marks[cell] = {cell.y == now.player.y ? "-" : "|", lighter(player_color, 40),
                   marks[cell].paper};
  for (const EntitySnapshot& enemy : now.enemies) {
    marks[enemy.cell] = {tiles[enemy.tile].glyph, enemy.winds_up ? white : tiles[enemy.tile].color,
                         enemy.winds_up ? Color{170, 30, 30} : marks[enemy.cell].paper};
  }
  marks[now.player] = {"@", black, player_color};
  return marks;
}

std::string key_to_open_gates(const Room& room, const GameSnapshot& now) {
  const TileSet& tiles = *room.tiles;
  const RoomScene scene = scene_of(room, now);
  std::set<std::string> names;
  for (const SceneCell& layers : scene.values()) {
    if (const std::optional<Tile> gate = open_gate_in(tiles, layers))
      names.insert(fmt::format("{} ({})", tiles[*gate].name, tiles[*gate].glyph));
  }
  if (names.empty()) return "";
  return fmt::format("open now, and drawn as {}: {}", glyph_of_open_gates(tiles),
                     join(std::vector(names.begin(), names.end())));
}

}  // namespace roomsmith::cli
