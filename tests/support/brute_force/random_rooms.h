// These functions make small random rooms for the brute-force searches.
#pragma once

#include "core/room.h"

namespace roomsmith::test {

// Makes a room of the default tiles and a required item. Most have the start in one half and a door
// in the other, and the wall between the halves can be passed only through gates.
Room key_puzzle(Random& random);

// Makes a room with rules of its own: random resources, and tiles with random effects on any role
// that takes them.
Room room_of_any_effects(Random& random);

// Makes such a room for the platformer, with that game's own tiles too. Its physics move the player
// in whole quarters and eighths of a tile, which leaves few enough states to try them all.
Room side_view_of_any_effects(Random& random);

// Makes a room with ladders, bricks and hazards on every side, and one or two moves switched on.
Room side_view_with_moves(Random& random);

// Makes a hall with five locked hatches in its floor and a few keys, with the same coarse physics.
Room hall_of_dead_ends(Random& random);

}  // namespace roomsmith::test
