// Keeps the examples' objects whole on a canvas, by pinning them before anything can cut into them.
// Each function does nothing if the examples have no objects.
#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith {

// Is called on fresh terrain. It stands the mirror images of objects upright, clears the broken
// ones, adds whole ones for the parts that the tables or the counts ask for, and pins them all.
void settle_objects(RoomCanvas& canvas, const TileWeights& tile_weights, bool adds_objects,
                    Random& random);

// Pins on a blank canvas the parent's objects outside the patch and the donor's inside it, and
// clears every part from both. `donor` is null if the terrain stays as it is.
void inherit_objects(RoomCanvas& canvas, Room& parent, RoomCanvas* donor, CellRect patch);

// Parts that a template or a set piece draws are the designer's own business.
bool has_broken_object(const RoomCanvas& canvas);

}  // namespace roomsmith
