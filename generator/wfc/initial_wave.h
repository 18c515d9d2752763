#pragma once

#include <optional>

#include "generator/canvas.h"
#include "generator/wfc/wave.h"

namespace roomsmith {

// The room's cell under the first cell of the wave's first window.
inline Cell wave_origin(const RoomCanvas& canvas) {
  return canvas.frame().inside.corner - Cell{1, 1};
}

// Returns the wave for a blank canvas, constrained by its surrounding wall, its symmetry and its
// pinned cells. A constraint that the patterns cannot meet is skipped, and the canvas enforces it
// later. Returns nothing if the patterns cannot fill that much space at all.
std::optional<WfcWave> make_initial_wave(const WfcPatterns& patterns, const RoomCanvas& canvas);

// Constrains a wave further, by the set pieces on the canvas.
WfcWave fitted_to_pieces(WfcWave wave, const WfcPatterns& patterns, const RoomCanvas& canvas);

// The patterns that pass a test, as a bit set.
template <class Test>
std::vector<uint64_t> patterns_where(const WfcPatterns& patterns, Test test) {
  std::vector<uint64_t> bits(patterns.words());
  for (int pattern = 0; pattern < patterns.count(); ++pattern) {
    if (test(pattern)) bits[pattern / 64] |= uint64_t{1} << (pattern % 64);
  }
  return bits;
}

}  // namespace roomsmith
