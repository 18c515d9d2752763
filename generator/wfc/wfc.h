// Overlapping wave function collapse. The wave covers the inside of the room and one ring of wall.
// In a symmetric room it covers only the half or quarter that the rest mirrors.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/tile_weights.h"
#include "generator/wfc/wave.h"

namespace roomsmith {

class Wfc {
 public:
  explicit Wfc(const GeneratorSettings& settings) : patterns_(settings) {}

  const WfcPatterns& patterns() const { return patterns_; }

  // Paints a blank canvas. False when the patterns do not fill it within the budget.
  bool collapse(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) const;

 private:
  const std::optional<WfcWave>& opening_wave(const RoomCanvas& canvas) const;

  WfcPatterns patterns_;
  // The initial wave is cached, because it is most of the work and depends only on the frame and
  // the symmetry.
  mutable std::mutex openings_mutex_;
  mutable std::map<std::pair<const FixedRoomFrame*, Symmetry>, std::optional<WfcWave>> openings_;
};

}  // namespace roomsmith
