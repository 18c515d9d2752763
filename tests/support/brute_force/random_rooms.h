// Small random rooms for the brute-force searches.
#pragma once

#include "core/room.h"

namespace roomsmith::test {

// The default tiles and a required item. Mostly a start in one half and a door in the other, with
// only gates in the wall between them.
Room key_puzzle(Random& random);

// A game of its own: random resources, and tiles that have any effects on any role that takes them.
Room room_of_any_effects(Random& random);

// The same in the platformer, with its own tiles too. Its physics move the player in whole quarters
// and eighths of a tile, which leaves few enough states to try them all.
Room side_view_of_any_effects(Random& random);

// With those physics, a hall over five locked hatches, and a few keys.
Room hall_of_dead_ends(Random& random);

}  // namespace roomsmith::test
