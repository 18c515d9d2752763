#pragma once

#include "tests/support/brute_force/mechanics/plain_layout.h"
#include "tests/support/brute_force/mechanics/start_search.h"

namespace roomsmith::test {

// The faults of a whole room, by brute force. The constructor may throw PositionGraph::TooLarge.
struct RoomFaults {
  explicit RoomFaults(const PlainRoom& room);

  bool has_way_out_from_every_start() const;
  // This leaves out the faults of the layout.
  bool has_fault_in_play(topdown::ResetRule reset) const;

  PlainLayout layout;
  std::vector<StartSearch> starts;
  bool has_cut_off_door = false;
  Places unreachable_items = 0;
  Places unreachable_enemies = 0;
};

}  // namespace roomsmith::test
