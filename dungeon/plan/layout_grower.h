// Adds rows of rooms to a layout. Each room reserves an offer of the supply that has its kind, its
// shape and its doors, so a layout that could be grown can also be filled.
#pragma once

#include <unordered_map>

#include "core/random.h"
#include "dungeon/dungeon.h"
#include "dungeon/plan/room_supply.h"

namespace roomsmith {

// What the plan wants of one room in a row.
struct PlannedRoom {
  const PlanPlace* place = nullptr;
  std::string_view part_of_plan;
  DungeonRoomKind kind = DungeonRoomKind::ordinary;
  bool is_on_path = false;  // then other rows may begin or end at it
};

class LayoutGrower {
 public:
  // A loop ends at another room than it began at, and a ring may also end at the same one.
  enum class RowEnd : uint8_t { dead_end, loop, ring };

  // `bounds` is the size of the grid, in cells, that the layout should keep within.
  LayoutGrower(const DungeonPlan& plan, const RoomSupply& supply, bool may_seal_doors, Size bounds,
               Random& random);

  // What a row may do if it cannot be grown otherwise. Each includes those before it.
  enum class Leniency : uint8_t { none, spare_doors, other_kinds };
  std::vector<Leniency> leniencies() const;
  void allow(Leniency leniency) { leniency_ = leniency; }

  // Each of these returns false, and changes nothing, if it finds no way.
  bool grow_first_row(std::span<const PlannedRoom> row);
  // A loop or a ring stays in the host's zone, and brings no earlier room nearer to the start.
  bool grow_row(int host, std::span<const PlannedRoom> row, RowEnd end);

  // A new room takes the zone of the one before it.
  DungeonLayout& layout() { return layout_; }
  Size bounds() const { return bounds_; }
  int rooms() const { return static_cast<int>(rooms_.size()); }
  bool is_on_path(int slot) const { return rooms_[slot].planned.is_on_path; }
  // For each kind that the plan wanted, how many of its places another kind has taken.
  std::map<std::string, int> stand_ins() const;
  int rooms_with_spare_doors() const;

 private:
  static constexpr int none = -1;
  struct GrownRoom {
    PlannedRoom planned;
    const RoomSupply::Shelf* shelf = nullptr;
    int offer = none;
  };
  struct Placement {
    DoorPlace exit;  // of the room before
    Cell corner;
    int cost = 0;
  };

  bool extend(int from, std::span<const PlannedRoom> row);
  bool close_loop(int from);
  std::vector<const RoomSupply::Shelf*> shelves_for(const PlannedRoom& planned, int from);
  std::vector<Placement> placements(int from, const RoomShape& shape);
  int cost_of(int from, CellRect box);
  // Gives the slot these doors, and reserves an offer for them.
  bool reserve(int slot, DoorSet doors);
  void restore(int slot, DoorSet doors, int offer);
  void push_room(const PlannedRoom& planned, const RoomSupply::Shelf& shelf, Cell corner);
  void pop_room();
  int slot_at(Cell cell) const;

  const DungeonPlan& plan_;
  const RoomSupply& supply_;
  bool may_seal_doors_;
  Size bounds_;
  Random& random_;
  DungeonLayout layout_;
  std::vector<GrownRoom> rooms_;   // by slot
  std::vector<CellRect> extents_;  // by slot: the box around it and all earlier slots
  std::vector<int> left_;          // by offer
  std::unordered_map<int, int> occupants_;
  Leniency leniency_ = Leniency::none;
  RowEnd end_ = RowEnd::dead_end;
  int host_ = none;  // of the row that is growing; the first row has none
  int first_new_slot_ = 0;
  int tries_left_ = 0;
};

}  // namespace roomsmith
