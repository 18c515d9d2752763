#include "dungeon/assemble.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/error.h"
#include "dungeon/keys.h"
#include "dungeon/layout.h"
#include "dungeon/proof.h"
#include "dungeon/shortage.h"
#include "generator/statistics.h"

namespace roomsmith {
namespace {

constexpr int most_layouts = 100;
constexpr int unassigned = -1;

DungeonLayout layout_number(int number, const DungeonSettings& settings, Seed seed) {
  return draw_layout(settings, derive(derive(seed, "layout"), number));
}

// Assigns a different room to each slot, by bipartite matching with augmenting paths. Each slot
// takes the best room that still leaves a room for the others.
class RoomAssignment {
 public:
  RoomAssignment(const UsableRooms& usable_rooms, const DungeonLayout& layout,
                 const DungeonSettings& settings, Seed seed)
      : usable_rooms_(usable_rooms),
        layout_(layout),
        holders_(usable_rooms.items().size(), unassigned) {
    Random random(seed);
    for (const DungeonSlot& slot : layout.slots) {
      const double wanted = wanted_difficulty(layout, slot, settings);
      std::vector<std::pair<double, int>> ranked;
      for (int i = 0; i < std::ssize(usable_rooms.items()); ++i) {
        const UsableRooms::UsableRoom& item = usable_rooms.items()[i];
        if (!usable_rooms.can_serve(item, slot.doors)) continue;
        const PlaytestResult& playtest = item.played->playtest;
        const double loot =
            slot.kind == DungeonRoomKind::treasure ? playtest.measures[Measure::loot] : 0;
        ranked.emplace_back(std::abs(playtest.measures[Measure::difficulty] - wanted) -
                                0.3 * std::clamp(playtest.engagement, 0.0, 1.0) - 3 * loot +
                                0.04 * std::popcount(item.doors ^ slot.doors) +
                                0.03 * random.unit(),
                            i);
      }
      std::ranges::sort(ranked);
      std::vector<int>& choices = choices_.emplace_back();
      for (const auto& [cost, item] : ranked) choices.push_back(item);
    }
  }

  // Fills the slots, and returns those that are left without a room.
  UnfilledDungeonSlots assign_all() {
    std::vector<int> order(layout_.slots.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](int slot) { return layout_.slots[slot].kind == DungeonRoomKind::ordinary; });
    UnfilledDungeonSlots shortage;
    for (const int slot : order) {
      std::vector<bool> tried(holders_.size());
      if (assign(slot, tried)) continue;
      const DungeonSlot& empty = layout_.slots[slot];
      ++shortage.slots;
      ++shortage.door_patterns[door_pattern(empty.doors)];
      shortage.sides |= empty.doors;
      const auto fits = [&](int item) { return fitted(slot, item).has_value(); };
      if (!shortage.unfit_kind && !choices_[slot].empty() &&
          std::ranges::none_of(choices_[slot], fits))
        shortage.unfit_kind = empty.kind;
    }
    return shortage;
  }

  Dungeon dungeon(const DungeonSettings& settings) {
    Dungeon dungeon{layout_, std::vector<DungeonRoom>(layout_.slots.size())};
    for (int i = 0; i < std::ssize(holders_); ++i) {
      if (holders_[i] == unassigned) continue;
      const UsableRooms::UsableRoom& item = usable_rooms_.items()[i];
      const DungeonSlot& slot = layout_.slots[holders_[i]];
      dungeon.placed_rooms[holders_[i]] = {
          fitted(holders_[i], i).value_or(Room{}), item.played->room.id(),
          static_cast<size_t>(item.played - usable_rooms_.pool().data()),
          wanted_difficulty(layout_, slot, settings)};
      if (item.doors != slot.doors || item.has_other_doors)
        ++dungeon.sealed[door_pattern(slot.doors)];
    }
    return dungeon;
  }

 private:
  const std::optional<Room>& fitted(int slot, int item) {
    const auto [entry, is_new] = fitted_.try_emplace({slot, item});
    if (is_new) entry->second = usable_rooms_.fit(usable_rooms_.items()[item], layout_.slots[slot]);
    return entry->second;
  }

  bool assign(int slot, std::vector<bool>& tried) {
    for (const bool may_displace : {false, true}) {
      for (const int item : choices_[slot]) {
        if (tried[item] || (holders_[item] != unassigned) != may_displace || !fitted(slot, item))
          continue;
        tried[item] = true;
        if (may_displace && !assign(holders_[item], tried)) continue;
        holders_[item] = slot;
        return true;
      }
    }
    return false;
  }

  const UsableRooms& usable_rooms_;
  const DungeonLayout& layout_;
  std::vector<std::vector<int>> choices_;  // for each slot, its rooms, best first
  std::vector<int> holders_;               // for each usable room, the slot that it fills
  std::map<std::pair<int, int>, std::optional<Room>> fitted_;
};

}  // namespace

Dungeon assemble_dungeon(const UsableRooms& usable_rooms, Seed seed) {
  const DungeonSettings& settings = usable_rooms.settings();
  const int layouts = std::ssize(usable_rooms.items()) < settings.rooms ? 1 : most_layouts;
  UnfilledDungeonSlots least;
  std::string objection;
  for (int number = 0; number < layouts; ++number) {
    const DungeonLayout layout = layout_number(number, settings, seed);
    RoomAssignment assignment(usable_rooms, layout, settings, derive(seed, number));
    if (const UnfilledDungeonSlots shortage = assignment.assign_all(); shortage.slots > 0) {
      if (least.slots == 0 || shortage.slots < least.slots) least = shortage;
      continue;
    }
    Dungeon dungeon = assignment.dungeon(settings);
    const bool has_keys = settings.locks == 0 || add_keys(dungeon, settings);
    objection =
        has_keys ? why_unproved(dungeon, settings) : "the rooms have no floor left for the keys";
    if (objection.empty()) return dungeon;
  }
  if (!objection.empty())
    throw InputError(
        "no dungeon could be proved: {}; ask for fewer rooms, or set dungeon.locks to 0",
        objection);
  throw InputError("{}", describe(least, usable_rooms));
}

Dungeon assemble_dungeon(std::span<const DungeonPoolRoom> pool, const DungeonSettings& settings,
                         Seed seed) {
  return assemble_dungeon(UsableRooms(pool, settings), seed);
}

std::vector<DungeonPoolRoom> with_playtests(const std::vector<Room>& rooms,
                                            const PlaytestSettings& players, Seed seed) {
  std::vector<DungeonPoolRoom> played;
  for (PlaytestResult& result : playtest(rooms, players, seed))
    played.push_back({rooms[played.size()], std::move(result)});
  return played;
}

GeneratedDungeonRooms generate_pool(GeneratorSettings generator, WeightTables tables,
                                    const PlaytestSettings& players,
                                    const DungeonSettings& settings, Seed seed) {
  // Rooms must have the doors that the layout needs, even when a template draws its own.
  generator.constraints.added_doors = ExtraDoorPolicy::drawn_set;
  const DungeonLayout layout = layout_number(0, settings, seed);
  std::vector<Room> rooms;
  std::vector<std::string> notes;
  GenerationStatistics all;
  for (unsigned doors = 1; doors < 16; ++doors) {
    std::vector<GenerationResult> made(
        settings.candidates * std::ranges::count(layout.slots, doors, &DungeonSlot::doors));
    if (made.empty()) continue;
    tables["doors"] = {{door_pattern(doors)}, {unit_weight}};
    const RoomGenerator maker(generator, tables);
    tbb::parallel_for(size_t{0}, made.size(),
                      [&](size_t i) { made[i] = maker.make(tables, derive(seed, doors), i); });
    const size_t before = rooms.size();
    GenerationStatistics of_pattern;
    for (const GenerationResult& one : made) {
      if (one.room) rooms.push_back(*one.room);
      all.add(one);
      of_pattern.add(one);
    }
    if (rooms.size() > before) continue;
    notes.push_back(fmt::format("No room could be made with the doors {}: {}", door_pattern(doors),
                                describe(of_pattern.rejections())));
  }
  if (rooms.empty())
    throw InputError("no room could be made: {}; loosen it, or raise generate.attempts",
                     describe(all.rejections()));
  std::ranges::move(all.fruitless_styles(), std::back_inserter(notes));
  return {with_playtests(rooms, players, seed), notes};
}

}  // namespace roomsmith
