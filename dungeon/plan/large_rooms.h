// Turns the settings of a kind into those of a larger room of the same kind.
#pragma once

#include "dungeon/room_shape.h"
#include "generator/settings.h"

namespace roomsmith {

// Sets the size, and pins the notch of an L as wall. Counts and the encounter budget grow with the
// room. A center piece is repeated in each cell, unless it is there to hold an item or an enemy.
void enlarge(GeneratorSettings& generator, const RoomShape& shape, Size cell_size);

// Lists each copy of a repeated piece as a piece of its own. `generator` is the kind's, before it
// was enlarged.
std::vector<PlacedPiece> with_copies_apart(const std::vector<PlacedPiece>& pieces,
                                           const GeneratorSettings& generator,
                                           const RoomShape& shape, Size cell_size);

}  // namespace roomsmith
