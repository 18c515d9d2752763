#include "generator/wfc/example_contents.h"

#include <algorithm>

#include "core/grid/grid_search.h"
#include "generator/constraints/constraints.h"
#include "generator/game_generation.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

constexpr int most_height = 7;
constexpr int most_proofs = 4;

bool is_open_spot(const Room& room, Cell cell) {
  return room.grid.contains(cell) && room.behavior(cell).free();
}

uint64_t spot_of(const Room& room, Cell cell) {
  uint64_t spot = 0;
  for (const Cell step : compass) spot = 2 * spot + (is_open_spot(room, cell + step) ? 1 : 0);
  int height = 0;
  while (height < most_height && is_open_spot(room, cell + Cell{0, height + 1})) ++height;
  const Cell left = cell + toward(Side::west);
  return derive(derive(spot, height),
                is_learned_content(room.role(left)) ? 1 + room.grid[left] : 0);
}

// A fault names one cell, and the things that touch it are usually at fault too.
void remove_faulty(RoomCanvas& canvas, Mask& is_new) {
  const GeneratorSettings& settings = canvas.settings();
  const int64_t budget =
      std::min(settings.proof_budget,
               canvas.tiles().game().generation.most_proof_a_tile * canvas.size().area());
  for (int proofs = 0, removed = 1; proofs < most_proofs && removed > 0; ++proofs) {
    removed = 0;
    const std::vector<Fault> faults = prove(canvas.room(), {budget, {}, false}).faults;
    for (const std::vector<Cell>& group : connected_groups(is_new)) {
      const auto is_here = [&](const Fault& fault) {
        return std::ranges::count(group, fault.cell) > 0;
      };
      if (std::ranges::none_of(faults, is_here)) continue;
      for (const Cell cell : group) {
        canvas.put(cell, canvas.floor());
        is_new[cell] = 0;
      }
      ++removed;
    }
  }
}

}  // namespace

ExampleContents::ExampleContents(const GeneratorSettings& settings) {
  for (const Room& example : settings.wfc.examples) {
    for (const Cell cell : example.interior()) {
      const bool is_content = is_learned_content(example.role(cell));
      if (!is_content && !example.is_bare_floor(cell)) continue;
      std::vector<Weight>& counts =
          counts_.try_emplace(spot_of(example, cell), settings.tiles->count()).first->second;
      ++counts[is_content ? example.grid[cell] : settings.basics.floor];
    }
  }
}

void ExampleContents::furnish(RoomCanvas& canvas, const TileWeights& tile_weights,
                              Random& random) const {
  Mask is_new(canvas.size());
  for (const Cell cell : canvas.frame().inside) {
    const auto counts = counts_.find(spot_of(canvas.room(), cell));
    if (!canvas.is_vacant(cell) || counts == counts_.end()) continue;
    const auto tile = static_cast<Tile>(draw_index(counts->second, random));
    if (tile == canvas.floor() || tile_weights.is_banned(tile) || spare_count(canvas, tile) <= 0 ||
        !keeps_distances(canvas.room(), canvas.settings().constraints, cell, tile))
      continue;
    canvas.put(cell, tile);
    is_new[cell] = 1;
  }
  remove_faulty(canvas, is_new);
}

}  // namespace roomsmith
