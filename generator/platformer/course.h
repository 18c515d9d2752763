#pragma once

#include "generator/canvas.h"
#include "generator/palette.h"

namespace roomsmith::platformer {

// Lays a route of possible jumps from left to right, a segment from the tables at a time, and then
// shelves above it.
void lay_course(Canvas& canvas, const Palette& palette, Dice& dice);

// Rolling ground with gaps under a roof, and the automaton's masses between them.
void lay_cavern(Canvas& canvas, const Palette& palette, Dice& dice);

// A terrain tile of this role, by weight.
std::optional<Tile> draw_role(const Canvas& canvas, const Palette& palette, Role role,
                              Random& random);

}  // namespace roomsmith::platformer
