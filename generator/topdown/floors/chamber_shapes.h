#pragma once

#include "core/random.h"
#include "generator/topdown/table_entries.h"

namespace roomsmith::topdown {

// Returns the connected cells of one chamber, whose box has its corner at 0,0. `usual` is the size
// of a large hall. A cavern may be half as large again.
std::vector<Cell> draw_chamber_shape(ChamberShape shape, Size usual, Random& random);

// A natural shape within this size, grown by a cellular automaton.
std::vector<Cell> draw_blob(Size size, Random& random);

}  // namespace roomsmith::topdown
