// Rules for layers that apply to every level editor, when reading and when writing.
#pragma once

#include <string>
#include <vector>

namespace roomsmith {

// A layer offset of exactly half a tile puts things midway between two tiles, and they then belong
// to the tile that they would be on without the offset. Returns the tiny fraction of a pixel to add
// to such an offset, or 0 for any other offset.
double half_tile_tie_breaker(double offset, double tile_side);

// Returns a message that lists the `wanted` names (from the config's `key`) that match no layer,
// ignoring case, with a suggestion for each. It is empty when all are present.
std::string note_on_missing_layers(const std::string& key, const std::vector<std::string>& wanted,
                                   const std::vector<std::string>& present);

}  // namespace roomsmith
