#pragma once

#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/palette.h"

namespace roomsmith {

// Lays winding paths between the doors by A* over random costs, then fills the rest with shapes
// until the terrain table's share of obstacles is met.
void scatter(Canvas& canvas, const Palette& palette, Dice& dice);

}  // namespace roomsmith
