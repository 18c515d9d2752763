#include "generator/wfc/wfc.h"

#include <algorithm>

#include "generator/wfc/initial_wave.h"
#include "generator/wfc/solver.h"

namespace roomsmith {
namespace {

constexpr int64_t one = 256;  // fixed point

// The largest factor, in fixed point, whose `degree`th power is at most `power`.
int64_t root(int64_t power, int degree) {
  const auto raised = [&](int64_t factor) {
    int64_t product = one * one;
    for (int i = 0; i < degree; ++i) product = product * factor / one;
    return product / one;
  };
  int64_t factor = one / 8;
  for (int64_t stride = 2 * one; stride > 0; stride /= 2) {
    if (raised(factor + stride) <= power) factor += stride;
  }
  return factor;
}

// Reweights the patterns to move each tile's share from that in the examples toward that in the
// terrain table. One choice fixes about one row of new cells, so each tile's factor is the root of
// that ratio whose degree is the pattern's side.
std::vector<Weight> pattern_weights(const WfcPatterns& patterns, const RoomCanvas& canvas,
                                    const TileWeights& tile_weights) {
  const TileSet& tiles = canvas.tiles();
  std::vector<int64_t> seen(tiles.count());
  int64_t all_seen = 0;
  for (int tile = 0; tile < tiles.count(); ++tile) {
    const bool on_floor = is_entity(tiles.role(static_cast<Tile>(tile)));
    seen[on_floor ? canvas.floor() : tile] += patterns.tile_counts()[tile];
    all_seen += patterns.tile_counts()[tile];
  }
  std::vector<int64_t> factors(tiles.count(), one);
  for (int tile = 0; tile < tiles.count(); ++tile) {
    if (seen[tile] == 0 || !tile_weights.is_listed(static_cast<Tile>(tile))) continue;
    const int64_t share = tile_weights.terrain(static_cast<Tile>(tile)) * one * 16 /
                          std::max<Weight>(1, tile_weights.terrain_total());
    const int64_t ratio = share * all_seen / seen[tile] / 16;
    factors[tile] = root(std::clamp(ratio, one / 16, one * 8), patterns.side());
  }
  std::vector<Weight> weights;
  for (int pattern = 0; pattern < patterns.count(); ++pattern) {
    Weight weight = one * one;
    for (const Cell at : CellRect{{0, 0}, patterns.side(), patterns.side()}) {
      weight = weight * factors[patterns.tile(pattern, at)] / one;
    }
    weights.push_back(std::max<Weight>(1, weight) * std::min(patterns.frequency(pattern), 1 << 16));
  }
  return weights;
}

}  // namespace

const std::optional<WfcWave>& Wfc::opening_wave(const RoomCanvas& canvas) const {
  const std::lock_guard lock(openings_mutex_);
  const auto [entry, is_new] = openings_.try_emplace({&canvas.bare_frame(), canvas.symmetry()});
  if (is_new) {
    entry->second =
        make_initial_wave(patterns_, {canvas.settings(), canvas.bare_frame(), canvas.symmetry()});
  }
  return entry->second;
}

bool Wfc::collapse(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) const {
  const std::optional<WfcWave>& opening = opening_wave(canvas);
  if (!opening) return false;
  WfcWave wave = canvas.pieces.empty() && !canvas.has_own_pins()
                     ? *opening
                     : fitted_to_pieces(*opening, patterns_, canvas);
  if (!solve_wave(wave, patterns_, pattern_weights(patterns_, canvas, tile_weights), canvas,
                  random)) {
    return false;
  }
  const Cell origin = wave_origin(canvas);
  for (const Cell cell : canvas.frame().inside) {
    if (canvas.orbit(cell).leader() != cell) continue;
    const Cell local = cell - origin;
    const Cell place{std::min(local.x, wave.places().width - 1),
                     std::min(local.y, wave.places().height - 1)};
    const int pattern = first_pattern(wave.domain(wave.places().index(place)));
    const Tile tile = patterns_.tile(pattern, local - place);
    canvas.paint(cell, tile_weights.is_banned(tile) ? canvas.floor() : tile);
  }
  return true;
}

}  // namespace roomsmith
