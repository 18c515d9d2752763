#pragma once

#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/palette.h"

namespace roomsmith {

// Grows masses by a cellular automaton, whose fill, rule and steps come from the tables, and makes
// each mass of one material from the terrain table.
void cave(Canvas& canvas, const Palette& palette, Dice& dice);

}  // namespace roomsmith
