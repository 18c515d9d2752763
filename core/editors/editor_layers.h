// Rules for layers that hold in Tiled and LDtk alike, in reading and in writing.
#pragma once

#include <string>
#include <vector>

namespace roomsmith {

// An offset of exactly half a tile leaves things midway between two tiles. They count for the one
// where they would be without it. This is the trace of a pixel to add to such an offset, or else 0.
double half_tile_tie_breaker(double offset, double tile_side);

// Says which of the `wanted` names, from the config's `key`, no layer has in any letter case, and
// what may have been meant. Empty when all are there.
std::string note_on_missing_layers(const std::string& key, const std::vector<std::string>& wanted,
                                   const std::vector<std::string>& present);

}  // namespace roomsmith
