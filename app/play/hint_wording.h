// Phrases that the hints of `play` share.
#pragma once

#include <string>
#include <vector>

#include "core/room.h"

namespace roomsmith::app {

// "lock (L)"
std::string name_and_glyph(const TileDefinition& kind);

// "3 east and 1 south from you"
std::string as_seen_from(Cell player, Cell place, const Game& game);
// Says the same of the nearest place. There must be one.
std::string nearest_as_seen_from(Cell player, const std::vector<Cell>& places, const Game& game);

// "keys 1 and coins 2"
std::string amounts_in_words(const TileSet& tiles, const ResourceAmounts& amounts);

}  // namespace roomsmith::app
