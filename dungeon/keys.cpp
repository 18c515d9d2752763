#include "dungeon/keys.h"

#include <algorithm>
#include <bit>

#include "core/error.h"
#include "core/grid/grid_search.h"
#include "sim/game_rule_functions.h"

namespace roomsmith {
namespace {

// Puts the key on free floor far from the doors, and prefers a nook. Returns false when there is no
// such floor.
bool hide_key(DungeonRoom& placed_room, Tile key) {
  const Room& room = placed_room.room;
  const Grid<int> steps = steps_from_doors(room);
  const Mask open = room.where([&](Cell cell) { return steps[cell] != unreached; });
  std::optional<Cell> best;
  const auto merit = [&](Cell cell) { return steps[cell] - 3 * open_neighbors(open, cell); };
  for (const Cell cell : room.cells()) {
    const bool is_vacant = steps[cell] > 1 && room.is_bare_floor(cell);
    if (is_vacant && (!best || merit(cell) > merit(*best))) best = cell;
  }
  if (!best) return false;
  placed_room.room.grid[*best] = key;
  placed_room.added_keys.push_back(*best);
  return true;
}

}  // namespace

KeyResource KeyResource::of(const TileSet& tiles, const DungeonSettings& settings) {
  const TileBehavior& lock = tiles.behavior(tiles.named(settings.lock).value_or(0));
  const TileBehavior& key = tiles.behavior(tiles.named(settings.key).value_or(0));
  const auto resource = static_cast<int>(std::ranges::max_element(lock.price) - lock.price.begin());
  const bool has_one_price = std::ranges::count(lock.price, 0) + 1 == std::ssize(lock.price);
  if (!has_one_price || key.gain[resource] == 0 || !key.free() || !key.used_up ||
      tiles.resources()[resource].drain > 0 || tiles.resources()[resource].vital) {
    throw InputError(
        "dungeon.lock and dungeon.key: \"{}\" must have a price in one resource that is not vital "
        "and does not drain, and \"{}\" "
        "must be a free item that gives it; name others, or set dungeon.locks to 0",
        settings.lock, settings.key);
  }
  return {resource, lock.price[resource], key.gain[resource]};
}

Grid<int> steps_from_doors(const Room& room) {
  std::vector<Cell> doors;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::door) doors.push_back(cell);
  }
  Mask free = room.where([&](Cell cell) { return room.behavior(cell).free(); });
  const GameRuleFunctions& simulation = room.tiles->game().simulation;
  for (const Cell blocker : simulation.blocking_enemies(room)) free[blocker] = 0;
  return simulation.walking_distances(room, free, doors);
}

std::optional<int> worst_key_balance(const Room& room, const std::string& resource) {
  const std::vector<Resource>& resources = room.tiles->resources();
  const auto index = std::ranges::find(resources, resource, &Resource::name) - resources.begin();
  const Grid<int> steps = steps_from_doors(room);
  int balance = 0;
  for (const Cell cell : room.cells()) {
    const TileBehavior& tile = room.behavior(cell);
    const int loss = tile.price[index] + tile.hurt[index];
    if (loss > 0 && !tile.used_up) return std::nullopt;
    balance += (steps[cell] != unreached ? tile.gain[index] : 0) - loss;
  }
  return balance;
}

bool add_keys(Dungeon& dungeon, const DungeonSettings& settings) {
  const std::vector<DungeonSlot>& slots = dungeon.layout.slots;
  const TileSet& tiles = *dungeon.placed_rooms[0].room.tiles;
  const KeyResource currency = KeyResource::of(tiles, settings);
  for (int zone = 0; zone <= std::ranges::max(slots, {}, &DungeonSlot::zone).zone; ++zone) {
    int balance = 0;
    std::vector<size_t> hosts;
    for (size_t i = 0; i < slots.size(); ++i) {
      if (slots[i].zone != zone) continue;
      hosts.push_back(i);
      balance +=
          worst_key_balance(dungeon.placed_rooms[i].room, tiles.resources()[currency.resource].name)
              .value_or(0);
    }
    const auto leads_on = [&](const DungeonSlotLink& link) {
      return link.locked && slots[link.from].zone == zone;
    };
    const int owed =
        currency.price * static_cast<int>(std::ranges::count_if(dungeon.layout.links, leads_on));
    // Keys go into dead ends first, so that they reward a detour.
    std::ranges::stable_sort(hosts, {}, [&](size_t i) {
      return std::tuple(slots[i].kind == DungeonRoomKind::start, std::popcount(slots[i].doors),
                        -slots[i].depth);
    });
    for (int added = 0; added * currency.gain < owed - std::min(0, balance); ++added) {
      if (!hide_key(dungeon.placed_rooms[hosts[added % hosts.size()]],
                    tiles.named(settings.key).value_or(0)))
        return false;
    }
  }
  return true;
}

}  // namespace roomsmith
