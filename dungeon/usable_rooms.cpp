#include "dungeon/usable_rooms.h"

#include <algorithm>

#include "core/doors.h"
#include "core/editors/tile_mapping.h"
#include "core/error.h"
#include "core/grid/grid_search.h"
#include "dungeon/keys.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

Size commonest_size(std::span<const DungeonPoolRoom> pool) {
  std::map<std::pair<int, int>, int> counts;
  for (const DungeonPoolRoom& played : pool)
    ++counts[{played.room.size().width, played.room.size().height}];
  const auto [width, height] =
      std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
  return {width, height};
}

// Returns why a room cannot be in a dungeon regardless of its doors, or an empty string. `keys`
// names the resource that locked doors cost, and is empty when there are no locks.
std::string flaw_of(const DungeonPoolRoom& played, Size size, const std::string& keys,
                    int64_t proof_budget) {
  const Room& room = played.room;
  if (room.size() != size) {
    return fmt::format("is {}x{}, and the pool's commonest size is {}x{}", room.size().width,
                       room.size().height, size.width, size.height);
  }
  const MeasureValues& measures = played.playtest.measures;
  if (measures[Measure::faults] + measures[Measure::out_of_reach] > 0) {
    const std::vector<Fault> faults = prove(room, {proof_budget, {}, false}).faults;
    if (faults.empty()) return "could not be proved to have every item in reach";
    return fmt::format("is faulty ({} at {},{}); `roomsmith check` says more", faults[0].code,
                       faults[0].cell.x, faults[0].cell.y);
  }
  if (keys.empty() || worst_key_balance(room, keys)) return "";
  return fmt::format("has a toll that takes {} on every visit, so they could run out", keys);
}

void wall_up(Room& room, const Door& door) {
  std::optional<Tile> wall = room.tiles->first_with(TileRole::solid);
  for (const Cell cell : door.neighbors(room.size())) {
    if (room.role(cell) == TileRole::solid) wall = room.grid[cell];
  }
  for (const Cell cell : door.cells) room.grid[cell] = wall.value_or(room.grid[cell]);
}

// Puts the tile on free floor near the middle. An enemy is kept away from the doors, and the start
// away from enemies. Returns false when there is no such place.
bool place(Room& room, Tile tile) {
  const bool is_enemy = room.tiles->role(tile) == TileRole::enemy;
  const Grid<int> steps = steps_from_doors(room);
  std::vector<Cell> shunned;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == (is_enemy ? TileRole::door : TileRole::enemy)) shunned.push_back(cell);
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

}  // namespace

UsableRooms::UsableRooms(std::span<const DungeonPoolRoom> pool, const DungeonSettings& settings)
    : pool_(pool), settings_(settings) {
  if (pool.empty()) return;
  const TileSet& tiles = *pool[0].room.tiles;
  const std::string keys =
      settings.locks > 0 ? tiles.resources()[KeyResource::of(tiles, settings).resource].name : "";
  const Size size = commonest_size(pool);
  std::map<uint64_t, const DungeonPoolRoom*> seen;
  std::vector<std::string> reasons;
  for (const DungeonPoolRoom& played : pool) {
    std::string& reason = reasons.emplace_back(flaw_of(played, size, keys, settings.proof_budget));
    if (!reason.empty()) continue;
    if (const auto [first, is_new] = seen.try_emplace(played.room.hash(), &played); is_new) {
      door_positions_.add(played.room);
    } else {
      reason = "repeats " + first->second->label;
    }
  }
  for (size_t i = 0; i < pool.size(); ++i) {
    UsableRoom item{&pool[i]};
    const std::string reason = reasons[i].empty() ? note_doors(item) : reasons[i];
    reason.empty() ? items_.push_back(item) : left_out_.push_back({&pool[i], reason});
  }
}

std::string UsableRooms::note_doors(UsableRoom& item) const {
  std::string stray;
  for (const Door& door : find_doors(item.played->room)) {
    if (door.side && door_positions_.lines_up(door)) {
      item.doors |= 1U << static_cast<int>(*door.side);
      continue;
    }
    item.has_other_doors = true;
    stray = fmt::format(
        "its door at {},{} {}", door.cells[0].x, door.cells[0].y,
        door.side ? "does not line up with those of the other rooms" : "is not in its outer wall");
  }
  if (item.doors == 0) return stray.empty() ? "has no door" : "has no door to join it by: " + stray;
  if (!item.has_other_doors || settings_.seal_doors) return "";
  return stray + ", and dungeon.seal_doors is false";
}

bool UsableRooms::can_serve(const UsableRoom& item, unsigned doors) const {
  return settings_.seal_doors ? (item.doors & doors) == doors
                              : item.doors == doors && !item.has_other_doors;
}

std::optional<Room> UsableRooms::fit(const UsableRoom& item, const DungeonSlot& slot) const {
  Room room = item.played->room;
  const TileSet& tiles = *room.tiles;
  for (const Door& door : find_doors(room)) {
    const auto side = static_cast<size_t>(door.side.value_or(Side::north));
    if ((slot.doors >> side & 1) == 0 || !door_positions_.lines_up(door)) wall_up(room, door);
  }
  for (const Cell cell : room.cells()) {
    const bool yields_to_the_boss = room.role(cell) == TileRole::enemy &&
                                    slot.kind == DungeonRoomKind::boss && !settings_.boss.empty();
    const bool is_out_of_place =
        yields_to_the_boss || room.role(cell) == TileRole::start ||
        (room.kind(cell).name == settings_.boss && !settings_.boss.empty());
    if (is_out_of_place) room.grid[cell] = plain_floor(tiles).value_or(room.grid[cell]);
  }
  const std::optional<Tile> guest =
      slot.kind == DungeonRoomKind::start  ? tiles.first_with(TileRole::start)
      : slot.kind == DungeonRoomKind::boss ? tiles.named(settings_.boss)
                                           : std::nullopt;
  if (guest && !place(room, *guest)) return std::nullopt;
  if (prove(room, {settings_.proof_budget, {}, false}).verdict != Verdict::proved)
    return std::nullopt;
  return room;
}

}  // namespace roomsmith
