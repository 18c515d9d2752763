#pragma once

#include "tests/support/brute_force/mechanics/plain_room.h"

namespace roomsmith::test {

// The faults in docs/check.md that can be seen without playing.
struct PlainLayout {
  explicit PlainLayout(const PlainRoom& room);

  bool has_fault() const {
    return lacks_door || (blocked_doors | dangers) != 0 || !sealed_areas.empty();
  }

  bool lacks_door = false;
  Places blocked_doors = 0;
  Places dangers = 0;  // the enemies and hazards that are too near a door
  std::vector<Places> sealed_areas;
};

}  // namespace roomsmith::test
