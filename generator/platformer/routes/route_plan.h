// What the legs of a route ask of a room, before any terrain is laid.
#pragma once

#include "generator/platformer/routes/leg.h"

namespace roomsmith::platformer {

class RoutePlan {
 public:
  enum class Use : uint8_t { none, air, rock };
  struct PlannedCell {
    Use use = Use::none;
    uint8_t hurt_by = 0;  // as in SweptCell
    int leg = 0;          // the number of the last leg that asked for it
    std::optional<Tile> fixture;
  };

  explicit RoutePlan(const RoomCanvas& canvas);

  const Grid<PlannedCell>& cells() const { return cells_; }
  // The box around the air of each leg.
  const std::vector<CellRect>& boxes() const { return boxes_; }
  // Legs may reach past the sides of a room that wraps. This gives the cell that they mean.
  Cell in_room(Cell cell) const;
  bool wraps() const { return wraps_; }

  // With `keeps_apart`, the leg must also leave rock between itself and much earlier legs.
  bool fits(const Leg& leg, bool keeps_apart) const;
  void add(const Leg& leg);
  void remove_last();

  // Whether two legs are so far apart along the route that an opening between them would be a
  // shortcut.
  static bool are_distant(int leg, int other) { return std::abs(leg - other) > 2; }

 private:
  bool can_be_air(Cell cell) const;
  bool can_be_rock(Cell cell) const;
  bool stops_the_player(Tile what) const;

  const RoomCanvas& canvas_;
  bool wraps_;
  Grid<PlannedCell> cells_;
  std::vector<CellRect> boxes_;
  std::vector<std::vector<std::pair<Cell, PlannedCell>>> replaced_;  // by leg
};

}  // namespace roomsmith::platformer
