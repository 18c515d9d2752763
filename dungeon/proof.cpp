#include "dungeon/proof.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace roomsmith {
namespace {

// Checks that the keys of each zone pay for the locks that lead out of it. Then, whichever zones
// are open, the player can afford every lock at their edge.
std::string objection_to_keys(const Dungeon& dungeon, const KeyResource& keys, size_t pair,
                              VisitProver& prover) {
  const std::vector<DungeonSlot>& slots = dungeon.layout.slots;
  const int zones = std::ranges::max(slots, {}, &DungeonSlot::zone).zone + 1;
  std::vector<int> balances(zones);
  std::vector<int> most_held(zones);
  for (size_t i = 0; i < slots.size(); ++i) {
    const Room& room = dungeon.placed_rooms[i].room;
    const std::vector<Cell> sources = keys.sources_in(room);
    balances[slots[i].zone] +=
        keys.gain_of(room, prover.sure_items(room, slots[i].locked_doors, sources)) -
        keys.cost_of(room).value_or(keys.cap + 1);
    most_held[slots[i].zone] += keys.gain_of(room, sources);
  }
  // A zone has a higher number than the one that leads to it, so it is summed up first.
  for (int zone = zones - 1; zone > 0; --zone) {
    const DungeonSlotLink& way_in = *std::ranges::find_if(
        dungeon.layout.links,
        [&](const DungeonSlotLink& link) { return link.locked && slots[link.to].zone == zone; });
    const int price = way_in.lock_pair == pair ? keys.price : 0;
    balances[slots[way_in.from].zone] -= price;
    most_held[slots[way_in.from].zone] += std::max(0, most_held[zone] - price);
  }
  for (int zone = 0; zone < zones; ++zone) {
    if (balances[zone] < 0) return fmt::format("zone {} has too few {}", zone, keys.name);
  }
  if (keys.start + most_held[0] <= keys.cap) return "";
  return fmt::format(
      "the player could hold {0} {1} at once, and those past resources.{1}.cap of {2} would be "
      "lost",
      keys.start + most_held[0], keys.name, keys.cap);
}

}  // namespace

std::string why_unproved(const Dungeon& dungeon, const std::vector<KeyResource>& keys,
                         VisitProver& prover) {
  std::set<uint64_t> seen;
  for (size_t i = 0; i < dungeon.placed_rooms.size(); ++i) {
    const DungeonRoom& placed_room = dungeon.placed_rooms[i];
    if (!seen.insert(placed_room.room.hash()).second)
      return "two rooms differ in their doors alone";
    const std::string& objection =
        prover.objection(placed_room.room, dungeon.layout.slots[i].locked_doors);
    if (!objection.empty())
      return fmt::format("with its keys, the room {} {}", placed_room.source, objection);
  }
  for (size_t pair = 0; pair < keys.size(); ++pair) {
    if (std::string objection = objection_to_keys(dungeon, keys[pair], pair, prover);
        !objection.empty())
      return objection;
  }
  return "";
}

}  // namespace roomsmith
