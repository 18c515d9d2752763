#include "dungeon/rooms/fitting.h"

#include <algorithm>

#include "core/editors/tile_mapping.h"
#include "core/tiles/enemy.h"

namespace roomsmith {
namespace {

// Under a plan, a room may bring its own boss. If the plan uses its kind for nothing else, any
// enemy counts as one.
bool holds_own_boss(const DungeonRoom& placed_room, const DungeonSettings& settings) {
  if (!settings.plan) return false;
  const Room& room = placed_room.room;
  const bool is_a_lair =
      !placed_room.planned_file.empty() || !settings.plan->has_before_the_end(room.kind_name);
  for (const Cell cell : room.cells()) {
    if (room.kind(cell).name == settings.boss ||
        (is_a_lair && is_hostile(*room.tiles, room.grid[cell])))
      return true;
  }
  return false;
}

// Puts the tile on free floor near the middle. An enemy is kept away from the doors. Returns false
// when there is no such place.
bool put_near_middle(Room& room, Tile tile) {
  const Grid<int> steps = steps_from_doors(room);
  std::vector<Cell> shunned;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::door && room.tiles->role(tile) == TileRole::enemy)
      shunned.push_back(cell);
  }
  const Cell middle{room.size().width / 2, room.size().height / 2};
  std::optional<Cell> best;
  for (const Cell cell : room.cells()) {
    const bool is_vacant = steps[cell] > 1 && room.is_bare_floor(cell);
    const bool is_clear = std::ranges::all_of(
        shunned, [&](Cell other) { return manhattan(cell, other) > safe_radius; });
    if (is_vacant && is_clear && (!best || manhattan(cell, middle) < manhattan(*best, middle)))
      best = cell;
  }
  if (best) room.grid[*best] = tile;
  return best.has_value();
}

// Neither a key nor a ware is treasure.
bool holds_treasure(const Room& room, const std::vector<KeyResource>& keys) {
  return std::ranges::any_of(room.grid.values(), [&](Tile tile) {
    const TileBehavior& item = room.tiles->behavior(tile);
    return room.tiles->role(tile) == TileRole::item && !item.priced && !item.hurts &&
           std::ranges::none_of(keys, [&](const KeyResource& one) {
             return one.amount_in(item.gain, *room.tiles) > 0;
           });
  });
}

}  // namespace

void clear_for_slot(DungeonRoom& placed_room, const DungeonSlot& slot,
                    const DungeonSettings& settings) {
  Room& room = placed_room.room;
  const bool awaits_boss = slot.kind == DungeonRoomKind::boss && !settings.boss.empty() &&
                           !holds_own_boss(placed_room, settings);
  for (const Cell cell : room.cells()) {
    const TileRole role = room.role(cell);
    const bool is_danger = is_hostile(*room.tiles, room.grid[cell]) || role == TileRole::hazard ||
                           room.behavior(cell).hurts;
    const bool is_out_of_place =
        (role == TileRole::start && !(slot.kind == DungeonRoomKind::start && settings.plan)) ||
        (is_danger && slot.kind == DungeonRoomKind::start) ||
        (role == TileRole::enemy && awaits_boss) ||
        (room.kind(cell).name == settings.boss && !settings.plan);
    if (!is_out_of_place) continue;
    std::optional<Tile> ground = room.behavior(cell).stands_on;
    if (!ground || room.tiles->behavior(*ground).hurts) ground = plain_floor(*room.tiles);
    room.grid[cell] = ground.value_or(room.grid[cell]);
  }
}

bool furnish_for_slot(DungeonRoom& placed_room, const DungeonSlot& slot,
                      const std::vector<KeyResource>& keys, const DungeonSettings& settings) {
  constexpr int least_loot = 3;
  Room& room = placed_room.room;
  const TileSet& tiles = *room.tiles;
  if (slot.kind == DungeonRoomKind::start) {
    const auto starts = std::ranges::count(room.grid.values(), TileRole::start,
                                           [&](Tile tile) { return tiles.role(tile); });
    const std::optional<Tile> start = tiles.first_with(TileRole::start);
    return !start || starts == 1 || (starts == 0 && put_near_middle(room, *start));
  }
  if (slot.kind == DungeonRoomKind::boss) {
    const std::optional<Tile> boss = tiles.named(settings.boss);
    return !boss || holds_own_boss(placed_room, settings) || put_near_middle(room, *boss);
  }
  const std::optional<Tile> loot = tiles.named(settings.loot);
  if (slot.kind != DungeonRoomKind::treasure || !loot || holds_treasure(room, keys)) return true;
  int added = 0;
  while (added < least_loot && put_near_middle(room, *loot)) ++added;
  return added > 0;
}

}  // namespace roomsmith
