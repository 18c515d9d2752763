// A room as a search over its states sees it.
#pragma once

#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// A hostile enemy that can be killed, and whose life matters to a search. That is one that never
// moves, since it is in the way, or any in a room that waits for `cleared`.
struct Foe {
  CellIndex spot = nowhere;
  int number = 0;  // among all the room's enemies, in reading order
  int health = 0;
  bool is_motionless = false;
  bool can_be_struck = false;             // and not only shot
  std::vector<CellIndex> meeting_places;  // where the player can count on finding it
};

// A level's essentials, always stepped with mechanics, and its enemies.
struct SearchLevel : Level {
  SearchLevel(const Room& room, const Level& full, ResourceLossMode losses);

  std::vector<Foe> foes;
  std::vector<CellIndex> immovable_enemies;  // hostile enemies that neither move nor die
};

}  // namespace roomsmith::topdown
