#include "dungeon/plan/layout_grower.h"

#include <algorithm>
#include <bit>

#include "core/error.h"

namespace roomsmith {
namespace {

constexpr int tries_a_room = 24;

int key_of_cell(Cell cell) { return cell.y * 4096 + cell.x; }

CellRect box_around(CellRect a, CellRect b) {
  const Cell least{std::min(a.corner.x, b.corner.x), std::min(a.corner.y, b.corner.y)};
  return {least, std::max(a.corner.x + a.width, b.corner.x + b.width) - least.x,
          std::max(a.corner.y + a.height, b.corner.y + b.height) - least.y};
}

}  // namespace

LayoutGrower::LayoutGrower(const DungeonPlan& plan, const RoomSupply& supply, bool may_seal_doors,
                           Size bounds, Random& random)
    : plan_(plan),
      supply_(supply),
      may_seal_doors_(may_seal_doors),
      bounds_(bounds),
      random_(random) {
  for (const RoomOffer& offer : supply.offers()) left_.push_back(offer.count);
}

// A pool seldom has just the doors that are needed, so there is no point in holding out for them.
std::vector<LayoutGrower::Leniency> LayoutGrower::leniencies() const {
  if (supply_.source() == RoomSupply::Source::pool)
    return {Leniency::spare_doors, Leniency::other_kinds};
  return {Leniency::none, Leniency::spare_doors, Leniency::other_kinds};
}

bool LayoutGrower::grow_first_row(std::span<const PlannedRoom> row) {
  end_ = RowEnd::dead_end;
  host_ = none;
  for (const RoomSupply::Shelf* shelf : shelves_for(row[0], none)) {
    tries_left_ = tries_a_room * static_cast<int>(row.size());
    push_room(row[0], *shelf, {});
    if (extend(0, row.subspan(1))) return true;
    pop_room();
  }
  return false;
}

bool LayoutGrower::grow_row(int host, std::span<const PlannedRoom> row, RowEnd end) {
  end_ = end;
  host_ = host;
  first_new_slot_ = rooms();
  tries_left_ = tries_a_room * static_cast<int>(row.size());
  return extend(host, row);
}

bool LayoutGrower::extend(int from, std::span<const PlannedRoom> row) {
  const DoorSet doors = layout_.slots[from].doors;
  if (row.empty()) return end_ == RowEnd::dead_end ? reserve(from, doors) : close_loop(from);
  const int offer = rooms_[from].offer;
  if (placements(from, {}).empty()) return false;
  for (const RoomSupply::Shelf* shelf : shelves_for(row[0], from)) {
    for (const Placement& placement : placements(from, shelf->shape)) {
      if (tries_left_ <= 0) return false;
      if (!reserve(from, doors | door_bit(placement.exit))) continue;
      --tries_left_;
      const auto [cell, side] = placement.exit;
      const Cell entry = layout_.slots[from].place + cell + toward(side) - placement.corner;
      push_room(row[0], *shelf, placement.corner);
      DungeonSlot& slot = layout_.slots.back();
      slot.depth = layout_.slots[from].depth + 1;
      slot.zone = layout_.slots[from].zone;
      slot.doors = door_bit({entry, opposite(side)});
      layout_.links.push_back({from, rooms() - 1, side, false, cell, entry});
      if (extend(rooms() - 1, row.subspan(1))) return true;
      layout_.links.pop_back();
      pop_room();
      restore(from, doors, offer);
    }
  }
  return false;
}

bool LayoutGrower::close_loop(int from) {
  const DoorSet doors = layout_.slots[from].doors;
  const int offer = rooms_[from].offer;
  const DungeonSlot& last = layout_.slots[from];
  for (const DoorPlace exit : places_in(last.shape.possible_doors() & ~doors)) {
    const Cell beyond = last.place + exit.cell + toward(exit.side);
    const int to = slot_at(beyond);
    if (to == none || to >= first_new_slot_ || !is_on_path(to) ||
        (to == host_ && end_ != RowEnd::ring))
      continue;
    const DungeonSlot& other = layout_.slots[to];
    const DoorPlace entry{beyond - other.place, opposite(exit.side)};
    const bool are_joined = std::ranges::any_of(layout_.links, [&](const DungeonSlotLink& link) {
      return std::minmax(link.from, link.to) == std::minmax(from, to);
    });
    const int doors_around = rooms() - first_new_slot_ + 1;
    if (are_joined || other.zone != last.zone ||
        std::abs(other.depth - layout_.slots[host_].depth) > doors_around ||
        !reserve(from, doors | door_bit(exit)))
      continue;
    if (reserve(to, other.doors | door_bit(entry))) {
      layout_.links.push_back({from, to, exit.side, false, exit.cell, entry.cell});
      for (int slot = first_new_slot_; slot < rooms(); ++slot)
        layout_.slots[slot].depth =
            std::min(layout_.slots[slot].depth, other.depth + rooms() - slot);
      return true;
    }
    restore(from, doors, offer);
  }
  return false;
}

// The kinds of a place take turns, and that of the room before comes last. Each is tried in a size
// that is drawn for it, and then in the smallest that it has.
std::vector<const RoomSupply::Shelf*> LayoutGrower::shelves_for(const PlannedRoom& planned,
                                                                int from) {
  std::vector<std::string> kinds = *planned.place;
  random_.shuffle(kinds);
  std::ranges::stable_sort(kinds, {}, [&](const std::string& kind) {
    const auto uses = std::ranges::count_if(rooms_, [&](const GrownRoom& room) {
      return room.planned.place == planned.place && room.shelf->kind == kind;
    });
    return std::pair(from != none && rooms_[from].shelf->kind == kind, uses);
  });
  if (leniency_ == Leniency::other_kinds && planned.kind == DungeonRoomKind::ordinary &&
      planned.is_on_path) {
    std::vector<std::string> others;
    for (const PlanPlace& place : plan_.path)
      others.insert(others.end(), place.begin(), place.end());
    random_.shuffle(others);
    for (const std::string& kind : others) {
      if (std::ranges::count(kinds, kind) == 0) kinds.push_back(kind);
    }
  }
  std::vector<const RoomSupply::Shelf*> shelves;
  for (const std::string& kind : kinds) {
    // The first room of the path is where the player warms up, so it stays small.
    const bool stays_small = from == 0 && planned.is_on_path;
    std::string size;
    if (const auto sizes = plan_.sizes.find(kind); sizes != plan_.sizes.end() && !stays_small)
      size = sizes->second.names[draw_index(sizes->second.weights, random_)];
    std::vector<const RoomSupply::Shelf*> stocked;
    for (const RoomSupply::Shelf& shelf : supply_.shelves_of(kind)) {
      if (std::any_of(left_.begin() + shelf.first, left_.begin() + shelf.end,
                      [](int count) { return count > 0; }))
        stocked.push_back(&shelf);
    }
    if (stocked.empty()) continue;
    const RoomSupply::Shelf* const smallest = stocked[0];
    std::erase_if(stocked, [&](const RoomSupply::Shelf* shelf) {
      return shelf == smallest || shelf->shape.name() != size;
    });
    random_.shuffle(stocked);
    shelves.insert(shelves.end(), stocked.begin(), stocked.end());
    shelves.push_back(smallest);
  }
  return shelves;
}

// Returns the free places beside a room, best first.
std::vector<LayoutGrower::Placement> LayoutGrower::placements(int from, const RoomShape& shape) {
  const DungeonSlot& slot = layout_.slots[from];
  std::vector<Placement> found;
  for (const DoorPlace exit : places_in(slot.shape.possible_doors() & ~slot.doors)) {
    for (const Cell entry : shape.span.box()) {
      if ((shape.possible_doors() & door_bit({entry, opposite(exit.side)})) == 0) continue;
      const CellRect box{slot.place + exit.cell + toward(exit.side) - entry, shape.span.width,
                         shape.span.height};
      bool is_free = true;
      for (const Cell cell : box) is_free = is_free && !occupants_.contains(key_of_cell(cell));
      if (is_free) found.push_back({exit, box.corner, cost_of(from, box)});
    }
  }
  std::ranges::stable_sort(found, {}, &Placement::cost);
  return found;
}

// The first row keeps its distance from itself, which leaves space for the branches. Later rows
// fill that space, and a loop hugs the rooms that it could end at.
int LayoutGrower::cost_of(int from, CellRect box) {
  const CellRect extent = box_around(extents_.back(), box);
  const bool is_first_row = host_ == none;
  const int width = is_first_row ? bounds_.width * 3 / 4 : bounds_.width;
  const int overhang =
      std::max(0, extent.width - std::max(width, extents_.back().width)) +
      std::max(0, extent.height - std::max(bounds_.height, extents_.back().height));
  // In a large dungeon, the first row also minds the older rooms that lie farther off.
  const int reach = is_first_row ? 1 + bounds_.width / 5 : 1;
  int neighbors = 0;
  for (const Cell cell : box.inset(-reach)) {
    const int slot = slot_at(cell);
    const bool is_near = box.inset(-1).contains(cell);
    neighbors += slot != none && slot != from && (is_near || slot < from - reach) ? 1 : 0;
  }
  const int cost_of_a_neighbor = is_first_row ? 25 : end_ == RowEnd::dead_end ? -5 : -40;
  return random_.below(100) + 300 * overhang + cost_of_a_neighbor * neighbors;
}

bool LayoutGrower::reserve(int slot, DoorSet doors) {
  const bool may_seal = may_seal_doors_ && leniency_ != Leniency::none;
  const GrownRoom& room = rooms_[slot];
  const std::vector<RoomOffer>& offers = supply_.offers();
  int best = none;
  for (int offer = room.shelf->first; offer < room.shelf->end; ++offer) {
    const DoorSet offered = offers[offer].doors;
    const bool has_doors = offered == doors || (may_seal && (offered & doors) == doors);
    if (has_doors && (left_[offer] > 0 || offer == room.offer) &&
        (best == none || std::popcount(offered) < std::popcount(offers[best].doors)))
      best = offer;
  }
  if (best != none) restore(slot, doors, best);
  return best != none;
}

void LayoutGrower::restore(int slot, DoorSet doors, int offer) {
  if (rooms_[slot].offer != none) ++left_[rooms_[slot].offer];
  if (offer != none) --left_[offer];
  rooms_[slot].offer = offer;
  layout_.slots[slot].doors = doors;
}

void LayoutGrower::push_room(const PlannedRoom& planned, const RoomSupply::Shelf& shelf,
                             Cell corner) {
  const CellRect box{corner, shelf.shape.span.width, shelf.shape.span.height};
  for (const Cell cell : box)
    occupants_[key_of_cell(cell)] = cell - corner == shelf.shape.notch ? none : rooms();
  extents_.push_back(extents_.empty() ? box : box_around(extents_.back(), box));
  rooms_.push_back({planned, &shelf});
  DungeonSlot& slot = layout_.slots.emplace_back(DungeonSlot{
      .place = corner, .kind = planned.kind, .shape = shelf.shape, .room_kinds = {shelf.kind}});
  slot.part_of_plan = planned.part_of_plan;
  for (const std::string& kind : *planned.place) {
    if (kind != shelf.kind) slot.room_kinds.push_back(kind);
  }
}

void LayoutGrower::pop_room() {
  restore(rooms() - 1, 0, none);
  const DungeonSlot& slot = layout_.slots.back();
  for (const Cell cell : slot.shape.span.box()) occupants_.erase(key_of_cell(slot.place + cell));
  extents_.pop_back();
  rooms_.pop_back();
  layout_.slots.pop_back();
}

int LayoutGrower::slot_at(Cell cell) const {
  const auto found = occupants_.find(key_of_cell(cell));
  return found == occupants_.end() ? none : found->second;
}

std::map<std::string, int> LayoutGrower::stand_ins() const {
  std::map<std::string, int> counts;
  for (const GrownRoom& room : rooms_) {
    if (std::ranges::count(*room.planned.place, room.shelf->kind) == 0)
      ++counts[join(*room.planned.place, " or ")];
  }
  return counts;
}

int LayoutGrower::rooms_with_spare_doors() const {
  int count = 0;
  for (int slot = 0; slot < rooms(); ++slot)
    count += supply_.offers()[rooms_[slot].offer].doors != layout_.slots[slot].doors ? 1 : 0;
  return count;
}

}  // namespace roomsmith
