#include "dungeon/rooms/usable_rooms.h"

#include <algorithm>

#include "core/error.h"
#include "dungeon/rooms/fitting.h"
#include "dungeon/rooms/walling_up.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

Size commonest_size(std::span<const DungeonPoolRoom> pool) {
  std::map<std::pair<int, int>, int> counts{{{1, 1}, 0}};
  for (const DungeonPoolRoom& played : pool)
    ++counts[{played.room.size().width, played.room.size().height}];
  const auto [width, height] =
      std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
  return {width, height};
}

}  // namespace

UsableRooms::UsableRooms(std::span<const DungeonPoolRoom> pool, const DungeonSettings& settings,
                         const TileSet& tiles, std::optional<Size> cell_size)
    : pool_(pool),
      settings_(settings),
      cell_size_(cell_size ? *cell_size : commonest_size(pool)),
      keys_(KeyResource::all_of(tiles, settings)),
      prover_(settings, cell_size_),
      door_positions_(cell_size_) {
  std::map<std::pair<uint64_t, std::string>, const DungeonPoolRoom*> seen;
  std::vector<std::string> reasons;
  for (const DungeonPoolRoom& played : pool) {
    std::string& reason = reasons.emplace_back(flaw_of(played));
    if (!reason.empty()) continue;
    const auto [first, is_new] =
        seen.try_emplace({played.room.hash(), played.planned_file}, &played);
    if (is_new) {
      door_positions_.add(played.room);
    } else {
      reason = "repeats " + first->second->label;
    }
  }
  for (size_t i = 0; i < pool.size(); ++i) {
    UsableRoom item{&pool[i], shape_of(pool[i].room, cell_size_).value_or(RoomShape{})};
    const std::string reason = reasons[i].empty() ? note_doors(item) : reasons[i];
    reason.empty() ? items_.push_back(item) : left_out_.push_back({&pool[i], reason});
  }
}

std::string UsableRooms::flaw_of(const DungeonPoolRoom& played) const {
  const Room& room = played.room;
  if (settings_.plan ? !shape_of(room, cell_size_) : room.size() != cell_size_) {
    return fmt::format("is {}x{}, and {} is {}x{}{}", room.size().width, room.size().height,
                       settings_.plan ? "a cell of the dungeon" : "the pool's commonest size",
                       cell_size_.width, cell_size_.height,
                       settings_.plan ? "; each side must be one or two cells long" : "");
  }
  const MeasureValues& measures = played.playtest.measures;
  if (measures[Measure::faults] + measures[Measure::out_of_reach] > 0) {
    const std::vector<Fault> faults = prove(room, {settings_.proof_budget, {}, false}).faults;
    if (faults.empty()) return "could not be proved to have every item in reach";
    return fmt::format("is faulty ({} at {},{}); `roomsmith check` says more", faults[0].code,
                       faults[0].cell.x, faults[0].cell.y);
  }
  for (const KeyResource& currency : keys_) {
    if (!currency.cost_of(room)) {
      return fmt::format("has a toll that takes {} on every visit, so they could run out",
                         currency.name);
    }
  }
  // A room that was made to order needs no reason, so its visits are proved only if it is chosen.
  return played.origin ? "" : prover_.objection_to_visits(room, 0);
}

std::optional<DoorPlace> UsableRooms::joining_place(const Door& door,
                                                    const RoomShape& shape) const {
  const std::optional<DoorPlace> place = place_of(door, cell_size_);
  const bool joins =
      place && door_positions_.lines_up(door) && (shape.possible_doors() & door_bit(*place)) != 0;
  return joins ? place : std::nullopt;
}

std::string UsableRooms::note_doors(UsableRoom& item) const {
  std::string stray;
  for (const Door& door : find_doors(item.played->room)) {
    if (const std::optional<DoorPlace> place = joining_place(door, item.shape)) {
      item.doors |= door_bit(*place);
      continue;
    }
    item.has_other_doors = true;
    stray = fmt::format("its door at {},{} {}", door.cells[0].x, door.cells[0].y,
                        door.side ? "does not line up with those of the other rooms (give it their "
                                    "width, and their place within its cell)"
                                  : "is not in its outer wall");
  }
  if (item.doors == 0) return stray.empty() ? "has no door" : "has no door to join it by: " + stray;
  if (!item.has_other_doors || settings_.seal_doors) return "";
  return stray + ", and dungeon.seal_doors is false";
}

bool UsableRooms::can_serve(const UsableRoom& item, const DungeonSlot& slot) const {
  const bool has_doors = settings_.seal_doors ? (item.doors & slot.doors) == slot.doors
                                              : item.doors == slot.doors && !item.has_other_doors;
  return has_doors && item.shape == slot.shape &&
         (slot.room_kinds.empty() ||
          std::ranges::count(slot.room_kinds, item.played->name_in_plan()) > 0);
}

const std::optional<DungeonRoom>& UsableRooms::fit(size_t item, const DungeonSlot& slot) {
  const auto [entry, is_new] =
      fitted_.try_emplace({item, slot.doors, slot.locked_doors, slot.kind});
  if (!is_new) return entry->second;
  const DungeonPoolRoom& played = *items_[item].played;
  DungeonRoom placed_room{.room = played.room,
                          .source = played.room.id(),
                          .place_in_pool = static_cast<size_t>(&played - pool_.data()),
                          .planned_file = played.planned_file};
  clear_for_slot(placed_room, slot, settings_);
  for (const Door& door : find_doors(played.room)) {
    const std::optional<DoorPlace> place = joining_place(door, slot.shape);
    if (!place || (slot.doors & door_bit(*place)) == 0) wall_up(placed_room.room, door);
  }
  if (ration_keys(placed_room, slot, keys_, settings_, prover_) &&
      furnish_for_slot(placed_room, slot, keys_, settings_) &&
      prover_.objection(placed_room.room, slot.locked_doors).empty())
    entry->second = std::move(placed_room);
  return entry->second;
}

}  // namespace roomsmith
