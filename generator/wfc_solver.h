#pragma once

#include <vector>

#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/wave.h"

namespace roomsmith {

// Settles the place with the fewest options, again and again, and backtracks on a contradiction or
// when a choice would part the canvas's doors. False when the budget runs out.
bool solve_wave(Wave& wave, const Patterns& patterns, const std::vector<Weight>& weights,
                const Canvas& canvas, Random& random);

int first_pattern(Patterns::Bits domain);

}  // namespace roomsmith
