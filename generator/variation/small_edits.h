#pragma once

#include "generator/table_entries.h"

namespace roomsmith {

// Moves, copies or removes one thing, or grows or shrinks one obstacle, as a designer might. It
// uses only tiles that the room already has, so it needs no tables. Terrain changes keep the
// symmetry where the mirror images are not locked. The result is not proved, and may be unchanged.
Room with_small_edit(Room room, const Mask& locked, Symmetry symmetry, Random& random);

}  // namespace roomsmith
