#pragma once

#include <vector>

#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/wfc/wave.h"

namespace roomsmith {

// Repeatedly collapses the place with the fewest options. It backtracks on a contradiction, or when
// a choice would disconnect the canvas's doors. Returns false when the budget runs out.
bool solve_wave(WfcWave& wave, const WfcPatterns& patterns, const std::vector<Weight>& weights,
                const RoomCanvas& canvas, Random& random);

int first_pattern(WfcPatterns::Bits domain);

}  // namespace roomsmith
