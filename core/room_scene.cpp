#include "core/room_scene.h"

#include "core/tiles/enemy.h"

namespace roomsmith {
namespace {

SceneCell layers_of(const TileSet& tiles, Tile tile) {
  SceneCell layers;
  layers.ground = is_entity(tiles.role(tile)) ? tiles.behavior(tile).stands_on : tile;
  if (is_entity(tiles.role(tile)))
    (tiles.role(tile) == TileRole::block ? layers.block : layers.occupant) = tile;
  return layers;
}

void apply_signals(const TileSet& tiles, uint32_t signals, SceneCell& layers) {
  if (!layers.ground) return;
  const auto is_on = [&](Signal signal) { return (signals >> signal & 1) != 0; };
  const TileMechanics& mechanics = tiles.behavior(*layers.ground).mechanics;
  layers.is_shut = mechanics.opens_when && is_on(*mechanics.opens_when) == mechanics.opens_when_off;
  layers.is_switched = mechanics.toggles && is_on(*mechanics.toggles);
}

bool needs_perch(const TileSet& tiles, Tile figure, const SceneCell& layers) {
  return tiles[figure].enemy && !tiles[figure].enemy->flies && layers.ground &&
         tiles.role(*layers.ground) == TileRole::pit;
}

// A crate that began on a plate is an ordinary crate once it has been pushed off.
Tile look_of_block(const TileSet& tiles, Tile block, std::optional<Tile> ground) {
  if (!tiles.behavior(block).stands_on || tiles.behavior(block).stands_on == ground) return block;
  const auto plain = std::ranges::find_if(tiles.kinds(), [&](const TileDefinition& kind) {
    return kind.role == TileRole::block && kind.on.empty() && kind.sprite == tiles[block].sprite;
  });
  return plain == tiles.kinds().end() ? block : static_cast<Tile>(plain - tiles.kinds().begin());
}

}  // namespace

uint32_t signals_at_start(const Room& room) {
  uint32_t on = 1U << cleared_signal;
  uint32_t off = 0;
  for (const Cell cell : room.cells()) {
    const TileDefinition& kind = room.kind(cell);
    if (kind.enemy && kind.enemy->killable && !kind.enemy->friendly) off |= 1U << cleared_signal;
    const TileMechanics& mechanics = room.behavior(cell).mechanics;
    const bool is_held =
        kind.role == TileRole::block || (kind.role == TileRole::start && mechanics.player_holds);
    if (mechanics.holds) (is_held ? on : off) |= 1U << *mechanics.holds;
  }
  return on & ~off;
}

RoomScene scene_of(const Room& room, uint32_t signals) {
  RoomScene scene(room.size());
  for (const Cell cell : room.cells()) {
    SceneCell& layers = scene[cell] = layers_of(*room.tiles, room.grid[cell]);
    apply_signals(*room.tiles, signals, layers);
    layers.is_perch = needs_perch(*room.tiles, room.grid[cell], layers);
  }
  return scene;
}

RoomScene scene_of(const Room& room, const GameSnapshot& now) {
  const TileSet& tiles = *room.tiles;
  RoomScene scene(room.size());
  for (const Cell cell : room.cells()) {
    SceneCell& layers = scene[cell] = layers_of(tiles, room.grid[cell]);
    layers.block.reset();
    if (room.role(cell) != TileRole::item) layers.occupant.reset();
  }
  for (const Cell cell : now.used_up) scene[cell] = {};
  for (const ChangedTile& changed : now.changed)
    scene[changed.cell] = layers_of(tiles, changed.tile);
  for (const Cell cell : room.cells()) apply_signals(tiles, now.signals, scene[cell]);
  for (const EntitySnapshot& block : now.blocks)
    scene[block.cell].block = look_of_block(tiles, block.tile, scene[block.cell].ground);
  for (const EntitySnapshot& enemy : now.enemies) {
    if (scene.contains(enemy.cell))
      scene[enemy.cell].is_perch = needs_perch(tiles, enemy.tile, scene[enemy.cell]);
  }
  return scene;
}

std::optional<Tile> tile_that_sets(const TileSet& tiles, Signal signal) {
  for (int index = 0; index < tiles.count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    const TileBehavior& own = tiles.behavior(tile);
    if (!own.stands_on && (own.mechanics.toggles == signal || own.mechanics.holds == signal))
      return tile;
  }
  return std::nullopt;
}

}  // namespace roomsmith
