#include "dungeon/assignment.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "dungeon/layout_graph.h"

namespace roomsmith {

RoomAssignment::RoomAssignment(UsableRooms& usable_rooms, const DungeonLayout& layout, Seed seed)
    : usable_rooms_(usable_rooms),
      layout_(layout),
      holders_(usable_rooms.items().size(), unassigned),
      hashes_(layout.slots.size()) {
  // A room of a kind was made with its doors in mind, so it loses more by having one walled up.
  const double cost_of_a_spare_door = usable_rooms.settings().plan ? 0.15 : 0.04;
  Random random(seed);
  for (const DungeonSlot& slot : layout.slots) {
    const double wanted = wanted_difficulty(layout, slot, usable_rooms.settings());
    std::vector<std::pair<double, int>> ranked;
    for (int i = 0; i < std::ssize(usable_rooms.items()); ++i) {
      const UsableRooms::UsableRoom& item = usable_rooms.items()[i];
      if (!usable_rooms.can_serve(item, slot)) continue;
      const PlaytestResult& playtest = item.played->playtest;
      const double loot =
          slot.kind == DungeonRoomKind::treasure ? playtest.measures[Measure::loot] : 0;
      ranked.emplace_back(std::abs(playtest.measures[Measure::difficulty] - wanted) -
                              0.3 * std::clamp(playtest.engagement, 0.0, 1.0) - 3 * loot +
                              cost_of_a_spare_door * std::popcount(item.doors ^ slot.doors) +
                              0.03 * random.unit(),
                          i);
    }
    std::ranges::sort(ranked);
    choices_.push_back(std::move(ranked));
  }
}

UnfilledDungeonSlots RoomAssignment::assign_all() {
  std::vector<int> waiting(layout_.slots.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  std::ranges::stable_sort(
      waiting, {}, [&](int slot) { return layout_.slots[slot].kind == DungeonRoomKind::ordinary; });
  for (const bool is_last_round : {false, true}) {
    takes_second_choices_ = is_last_round;
    std::vector<int> unfilled;
    for (const int slot : waiting) {
      if (!is_last_round) prefer_fresh_pieces(slot);
      std::vector<bool> tried(holders_.size());
      if (!assign(slot, tried)) unfilled.push_back(slot);
    }
    waiting = std::move(unfilled);
  }
  UnfilledDungeonSlots shortage;
  shortage.slots = waiting;
  for (const int slot : waiting) {
    const DungeonSlot& empty = layout_.slots[slot];
    const std::string doors = door_pattern(empty.doors);
    ++shortage.door_patterns[empty.room_kinds.empty() ? doors : empty.room_kinds[0] + " " + doors];
    shortage.sides |= sides_of(empty.doors);
    const auto fits = [&](const std::pair<double, int>& choice) {
      return usable_rooms_.fit(choice.second, empty).has_value();
    };
    if (!shortage.unfit_kind && !choices_[slot].empty() &&
        std::ranges::none_of(choices_[slot], fits))
      shortage.unfit_kind = empty.kind;
  }
  return shortage;
}

Dungeon RoomAssignment::dungeon() {
  Dungeon dungeon{layout_, std::vector<DungeonRoom>(layout_.slots.size()),
                  usable_rooms_.cell_size()};
  for (const KeyResource& keys : usable_rooms_.keys())
    dungeon.door_locks.push_back({keys.lock, keys.key, keys.name, keys.price});
  for (size_t i = 0; i < holders_.size(); ++i) {
    if (holders_[i] == unassigned) continue;
    const UsableRooms::UsableRoom& item = usable_rooms_.items()[i];
    const DungeonSlot& slot = layout_.slots[holders_[i]];
    DungeonRoom& placed_room = dungeon.placed_rooms[holders_[i]];
    placed_room = usable_rooms_.fit(i, slot).value_or(DungeonRoom{});
    placed_room.wanted_difficulty = wanted_difficulty(layout_, slot, usable_rooms_.settings());
    if (item.doors != slot.doors || item.has_other_doors)
      ++dungeon.sealed[door_pattern(slot.doors)];
  }
  return dungeon;
}

// The best candidates of a kind tend to share their main piece, which would make the dungeon repeat
// itself.
void RoomAssignment::prefer_fresh_pieces(int slot) {
  constexpr double cost_of_a_repeat = 0.25;
  const auto main_piece = [&](size_t item) {
    const std::optional<RoomOrigin>& origin = usable_rooms_.items()[item].played->origin;
    return origin && !origin->pieces.empty()
               ? origin->pieces[0].name + "." + origin->pieces[0].drawing
               : "";
  };
  std::map<std::string, int> uses;
  for (size_t item = 0; item < holders_.size(); ++item) {
    if (holders_[item] != unassigned) ++uses[main_piece(item)];
  }
  uses.erase("");
  if (uses.empty()) return;
  for (auto& [cost, item] : choices_[slot]) cost += cost_of_a_repeat * uses[main_piece(item)];
  std::ranges::sort(choices_[slot]);
}

// Two rooms that differ only in their spare doors or keys are the same room once they are fitted.
bool RoomAssignment::suits(int slot, int item) {
  const DungeonSlot& place = layout_.slots[slot];
  if (!takes_second_choices_ && !place.room_kinds.empty() &&
      place.room_kinds[0] != usable_rooms_.items()[item].played->name_in_plan())
    return false;
  const std::optional<DungeonRoom>& fitted = usable_rooms_.fit(item, place);
  if (!fitted) return false;
  const auto twin = std::ranges::find(hashes_, fitted->room.hash());
  return twin == hashes_.end() || twin - hashes_.begin() == holders_[item];
}

bool RoomAssignment::assign(int slot, std::vector<bool>& tried) {
  for (const bool may_displace : {false, true}) {
    for (const auto& [cost, item] : choices_[slot]) {
      if (tried[item] || (holders_[item] != unassigned) != may_displace || !suits(slot, item))
        continue;
      tried[item] = true;
      if (may_displace && !assign(holders_[item], tried)) continue;
      holders_[item] = slot;
      if (const std::optional<DungeonRoom>& fitted = usable_rooms_.fit(item, layout_.slots[slot]))
        hashes_[slot] = fitted->room.hash();
      return true;
    }
  }
  return false;
}

}  // namespace roomsmith
