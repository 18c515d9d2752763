// A random game always has these tiles, whose details differ from game to game:
//
//   . # O    floor, wall, pit             $ *      a block, and a block on some tile
//   @        start, at times on a tile    _ p      a plate, and one that the player holds
//   D E      door, and one that waits     t u      switches for red and for blue
//   G H      gates                        ~        ice
//   k L      key, lock                    ^ > v <  conveyors
//   ! h      spikes, heart                n e s w  ledges
//   c R      coin, required tile          x        floor that crumbles into a pit
//   T        teleporter                   y z      tiles that become others, often each other
//   m M Z    enemy, one on a tile, statue B        a plot to build on
//   1 2 3    any role with any effects
#pragma once

#include <string>

#include "core/random.h"

namespace roomsmith::test {

// `signal` is the one that most gates and doors wait for. If `ends_by_signal`, it is the finish.
std::string random_mechanics_config(const std::string& signal, bool ends_by_signal, Random& random);

inline char any_glyph_of(std::string_view glyphs, Random& random) {
  return glyphs[random.below_wide(glyphs.size())];
}

}  // namespace roomsmith::test
