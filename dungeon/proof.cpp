#include "dungeon/proof.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "dungeon/keys.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

// Checks that the keys of each zone pay for the locks that lead out of it. Then, whichever zones
// are open, the player can afford every lock at their edge.
std::string objection_to_keys(const Dungeon& dungeon, const DungeonSettings& settings) {
  const std::vector<DungeonSlot>& slots = dungeon.layout.slots;
  const TileSet& tiles = *dungeon.placed_rooms[0].room.tiles;
  const KeyResource currency = KeyResource::of(tiles, settings);
  const Resource& keys = tiles.resources()[currency.resource];
  std::map<int, int> balances;
  int all_keys = keys.start;
  for (size_t i = 0; i < slots.size(); ++i) {
    const Room& room = dungeon.placed_rooms[i].room;
    balances[slots[i].zone] += worst_key_balance(room, keys.name).value_or(-keys.cap);
    for (const Cell cell : room.cells()) all_keys += room.behavior(cell).gain[currency.resource];
  }
  for (const DungeonSlotLink& link : dungeon.layout.links)
    balances[slots[link.from].zone] -= link.locked ? currency.price : 0;
  for (const auto& [zone, balance] : balances) {
    if (balance < 0) return fmt::format("zone {} has too few {}", zone, keys.name);
  }
  if (all_keys <= keys.cap) return "";
  return fmt::format("it holds {} {}, and those past resources.{}.cap of {} would be lost",
                     all_keys, keys.name, keys.name, keys.cap);
}

}  // namespace

std::string why_unproved(const Dungeon& dungeon, const DungeonSettings& settings) {
  std::set<uint64_t> seen;
  for (const DungeonRoom& placed_room : dungeon.placed_rooms) {
    if (!seen.insert(placed_room.room.hash()).second)
      return "two rooms differ in their doors alone";
    const Verdict verdict = prove(placed_room.room, {settings.proof_budget, {}, false}).verdict;
    if (verdict != Verdict::proved)
      return fmt::format("the room {} is {} with its keys", placed_room.source, name_of(verdict));
  }
  return settings.locks > 0 ? objection_to_keys(dungeon, settings) : "";
}

}  // namespace roomsmith
