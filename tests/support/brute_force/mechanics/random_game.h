#pragma once

#include <string>
#include <vector>

#include "core/room.h"

namespace roomsmith::test {

// A room as a user would write it: a config and rows of glyphs.
struct WrittenGame {
  std::string config;
  std::vector<std::string> rows;

  // Reads the room, and throws if the config is refused.
  Room room() const;
};

// Makes a room of 7x6 to 8x7 tiles with rules of its own, which mixes a few of all the mechanics.
WrittenGame random_game_with_mechanics(Random& random);

}  // namespace roomsmith::test
