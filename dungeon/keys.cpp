#include "dungeon/keys.h"

#include <algorithm>
#include <bit>

#include "core/editors/tile_mapping.h"
#include "core/error.h"
#include "core/grid/grid_search.h"

namespace roomsmith {
namespace {

KeyResource key_resource_of(const TileSet& tiles, const LockAndKey& pair, bool is_color) {
  const TileBehavior& lock = tiles.behavior(tiles.named(pair.lock).value_or(0));
  const TileBehavior& key = tiles.behavior(tiles.named(pair.key).value_or(0));
  const auto index = static_cast<int>(std::ranges::max_element(lock.price) - lock.price.begin());
  const bool has_one_price = std::ranges::count(lock.price, 0) + 1 == std::ssize(lock.price);
  if (!has_one_price || key.gain[index] == 0 || !key.free() || !key.used_up ||
      tiles.resources()[index].drain > 0 || tiles.resources()[index].vital) {
    throw InputError(
        "{}: \"{}\" must have a price in one resource that is not vital and does not drain, and "
        "\"{}\" must be a free item that gives it; name others, or set dungeon.locks to 0",
        is_color ? "dungeon.colors" : "dungeon.lock and dungeon.key", pair.lock, pair.key);
  }
  const Resource& resource = tiles.resources()[index];
  return {resource.name,   tiles[tiles.named(pair.lock).value_or(0)],
          pair.key,        lock.price[index],
          key.gain[index], resource.start,
          resource.cap};
}

// Puts the key on free floor far from the doors, and prefers a nook. Under a plan, the next best
// place is in the open, on an axis of the room. Returns false when there is no floor where the
// player is sure to get it.
bool hide_key(DungeonRoom& placed_room, const DungeonSlot& slot, const KeyResource& keys,
              VisitProver& prover) {
  constexpr size_t most_tries = 6;
  const Room& room = placed_room.room;
  const std::optional<Tile> key = room.tiles->named(keys.key);
  if (!key) return false;
  const Grid<int> steps = steps_from_doors(room);
  const Mask open = room.where([&](Cell cell) { return steps[cell] != unreached; });
  std::vector<Cell> places;
  for (const Cell cell : room.cells()) {
    if (steps[cell] > 1 && room.is_bare_floor(cell)) places.push_back(cell);
  }
  const auto looks_dropped = [&](Cell cell) {
    const Size cell_size = prover.cell_size();
    const bool is_on_an_axis = cell.x % cell_size.width == cell_size.width / 2 ||
                               cell.y % cell_size.height == cell_size.height / 2;
    const int ways = open_neighbors(open, cell);
    return !slot.room_kinds.empty() && ways > 1 && !(is_on_an_axis && ways == 4);
  };
  std::ranges::stable_sort(places, {}, [&](Cell cell) {
    return 3 * open_neighbors(open, cell) - steps[cell] + (looks_dropped(cell) ? 12 : 0);
  });
  places.resize(std::min(places.size(), most_tries));
  for (const Cell cell : places) {
    Room with_key = room;
    with_key.grid[cell] = *key;
    if (prover.sure_items(with_key, slot.locked_doors, {cell}).empty()) continue;
    placed_room.room = std::move(with_key);
    placed_room.added_keys.push_back(cell);
    return true;
  }
  return false;
}

// A key that is for sale makes way for another ware, so that a shop has no gap.
Tile substitute_for_key(const Room& room, Cell cell, const std::vector<KeyResource>& keys,
                        const DungeonSettings& settings) {
  const TileSet& tiles = *room.tiles;
  const TileBehavior& key = room.behavior(cell);
  const Tile ground = key.stands_on.value_or(plain_floor(tiles).value_or(room.grid[cell]));
  if (key.stands_on || room.role(cell) != TileRole::item) return ground;
  for (const Tile tile : key.priced ? room.grid.values() : std::vector<Tile>()) {
    const TileBehavior& ware = tiles.behavior(tile);
    const auto gives = [&](const KeyResource& one) { return one.amount_in(ware.gain, tiles) > 0; };
    if (tiles.role(tile) == TileRole::item && ware.priced && std::ranges::none_of(keys, gives))
      return tile;
  }
  return tiles.named(settings.loot).value_or(ground);
}

// Returns the zone's slots, with the best places for a key first. Keys go into dead ends, so that
// they reward a detour. Under a plan a side way is next best, and they also keep out of puzzles,
// shops and the designer's own rooms, lie away from their locks, and have a guard.
std::vector<size_t> key_hosts(const Dungeon& dungeon, int zone) {
  const std::vector<DungeonSlot>& slots = dungeon.layout.slots;
  std::vector<std::pair<std::array<int, 6>, size_t>> ranked;
  for (size_t i = 0; i < slots.size(); ++i) {
    const DungeonSlot& slot = slots[i];
    if (slot.zone != zone) continue;
    const int is_start = slot.kind == DungeonRoomKind::start ? 1 : 0;
    const int doors = std::popcount(slot.doors);
    if (slot.room_kinds.empty()) {
      ranked.push_back({{is_start, doors, -slot.depth}, i});
      continue;
    }
    const Room& room = dungeon.placed_rooms[i].room;
    bool sells = false;
    bool has_guard = false;
    for (const Cell cell : room.cells()) {
      sells = sells || (room.role(cell) == TileRole::item && room.behavior(cell).priced);
      has_guard = has_guard || room.role(cell) == TileRole::enemy;
    }
    const bool is_finished =
        sells || has_moving_parts(room) || !dungeon.placed_rooms[i].planned_file.empty();
    ranked.push_back({{is_start, is_finished ? 1 : 0,
                       doors == 1                    ? 0
                       : slot.part_of_plan == "side" ? 1
                                                     : 2,
                       slot.locked_doors != 0 ? 1 : 0, has_guard ? 0 : 1, -slot.depth},
                      i});
  }
  std::ranges::sort(ranked);
  std::vector<size_t> hosts;
  hosts.reserve(ranked.size());
  for (const auto& [rank, slot] : ranked) {
    // Under a plan, a room takes a second key before the start or a finished room takes one.
    const bool is_last_resort = !slots[slot].room_kinds.empty() && rank[0] + rank[1] > 0;
    if (is_last_resort && !hosts.empty() && ranked[0].first[0] + ranked[0].first[1] == 0) break;
    hosts.push_back(slot);
  }
  return hosts;
}

}  // namespace

std::vector<KeyResource> KeyResource::all_of(const TileSet& tiles,
                                             const DungeonSettings& settings) {
  std::vector<KeyResource> all;
  for (const LockAndKey& pair : settings.lock_pairs) {
    const KeyResource keys = key_resource_of(tiles, pair, !all.empty());
    const auto rival = std::ranges::find(all, keys.name, &KeyResource::name);
    if (rival != all.end()) {
      throw InputError(
          "dungeon.colors: \"{}\" and \"{}\" both give {}; give each color a resource of its own",
          rival->key, keys.key, keys.name);
    }
    all.push_back(keys);
  }
  return all;
}

int KeyResource::amount_in(const ResourceAmounts& amounts, const TileSet& tiles) const {
  const auto found = std::ranges::find(tiles.resources(), name, &Resource::name);
  return found == tiles.resources().end() ? 0 : amounts[found - tiles.resources().begin()];
}

std::optional<int> KeyResource::cost_of(const Room& room) const {
  const std::vector<int> counts = room.tile_counts();
  int cost = 0;
  for (size_t kind = 0; kind < counts.size(); ++kind) {
    if (counts[kind] == 0) continue;
    const TileBehavior& tile = room.tiles->behavior(static_cast<Tile>(kind));
    const int loss = amount_in(tile.price, *room.tiles) + amount_in(tile.hurt, *room.tiles);
    if (loss > 0 && !tile.used_up) return std::nullopt;
    cost += counts[kind] * loss;
  }
  return cost;
}

std::vector<Cell> KeyResource::sources_in(const Room& room) const {
  std::vector<Cell> cells;
  for (const Cell cell : room.cells()) {
    const TileBehavior& tile = room.behavior(cell);
    if (tile.gains && amount_in(tile.gain, *room.tiles) > 0) cells.push_back(cell);
  }
  return cells;
}

int KeyResource::gain_of(const Room& room, const std::vector<Cell>& cells) const {
  int total = 0;
  for (const Cell cell : cells) total += amount_in(room.behavior(cell).gain, *room.tiles);
  return total;
}

bool ration_keys(DungeonRoom& placed_room, const DungeonSlot& slot,
                 const std::vector<KeyResource>& keys, const DungeonSettings& settings,
                 VisitProver& prover) {
  for (const KeyResource& currency : keys) {
    Room& room = placed_room.room;
    int owed = currency.cost_of(room).value_or(0);
    const std::vector<Cell> sources = currency.sources_in(room);
    const std::vector<Cell> sure =
        owed > 0 ? prover.sure_items(room, slot.locked_doors, sources) : std::vector<Cell>();
    for (const Cell cell : sources) {
      const int gain = currency.gain_of(room, {cell});
      // A bunch of keys that is more than the room needs makes way for single ones.
      if (owed > 0 && gain <= std::max(owed, currency.gain) && std::ranges::count(sure, cell) > 0) {
        owed -= gain;
      } else {
        room.grid[cell] = substitute_for_key(room, cell, keys, settings);
      }
    }
    for (; owed > 0; owed -= currency.gain) {
      if (!hide_key(placed_room, slot, currency, prover)) return false;
    }
  }
  return true;
}

bool add_door_keys(Dungeon& dungeon, const std::vector<KeyResource>& keys, VisitProver& prover) {
  const std::vector<DungeonSlot>& slots = dungeon.layout.slots;
  std::map<int, std::vector<int>> owed_by_zone;
  for (const DungeonSlotLink& link : dungeon.layout.links) {
    if (!link.locked) continue;
    std::vector<int>& owed = owed_by_zone[slots[link.from].zone];
    owed.resize(keys.size());
    owed[link.lock_pair] += keys[link.lock_pair].price;
  }
  for (auto& [zone, owed] : owed_by_zone) {
    const std::vector<size_t> hosts = key_hosts(dungeon, zone);
    size_t turn = 0;
    // The colored keys come first, and so get the best places.
    for (size_t pair = keys.size(); pair-- > 0;) {
      for (size_t refusals = 0; owed[pair] > 0;) {
        const size_t host = hosts[turn++ % hosts.size()];
        if (hide_key(dungeon.placed_rooms[host], slots[host], keys[pair], prover)) {
          owed[pair] -= keys[pair].gain;
          refusals = 0;
        } else if (++refusals == hosts.size()) {
          return false;
        }
      }
    }
  }
  return true;
}

}  // namespace roomsmith
