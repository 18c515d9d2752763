#pragma once

#include <array>
#include <map>
#include <string>

#include "core/doors.h"

namespace roomsmith {

// Counts where the rooms of a pool have their doors. Two rooms can be joined only if the doors that
// meet have the same offset and width. So the most common door on two opposite sides becomes the
// standard for both sides.
class DoorPositionTally {
 public:
  // Offsets count from the edge of the cell that a door is in.
  explicit DoorPositionTally(Size cell_size) : cell_size_(cell_size) {}

  void add(const Room& room);

  bool lines_up(const Door& door) const;
  // Whether the most common door on this side fails to line up with that on the opposite side.
  bool is_misaligned(Side side) const;
  // Whether any door on this side does not line up.
  bool has_misaligned_doors(Side side) const;
  // Returns a sentence such as "east and west doors do not line up: east at y 2 (15 doors); west at
  // y 6 (15 doors)".
  std::string describe(Side side) const;

 private:
  using DoorOpening = std::pair<int, int>;  // its offset along the side, and its width
  using OpeningCounts = std::map<DoorOpening, int>;

  const OpeningCounts& on(Side side) const { return by_side_[static_cast<size_t>(side)]; }
  DoorOpening standard(Side side) const;
  DoorOpening opening_of(const Door& door, Side side) const;

  Size cell_size_;
  std::array<OpeningCounts, 4> by_side_;
  std::array<OpeningCounts, 2> by_axis_;
};

}  // namespace roomsmith
