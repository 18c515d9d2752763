#include "generator/topdown/floors/floor.h"

#include "core/grid/grid_search.h"
#include "generator/constraints/inside_doors.h"
#include "generator/topdown/completion.h"
#include "generator/topdown/encounters/purpose.h"
#include "generator/topdown/floors/accretion.h"
#include "generator/topdown/floors/chamber_furnishing.h"
#include "generator/topdown/floors/doorways.h"
#include "generator/topdown/floors/landscape.h"
#include "generator/topdown/floors/loops.h"
#include "generator/topdown/furnish.h"
#include "generator/topdown/mutation_steps.h"
#include "generator/wfc/whole_objects.h"

namespace roomsmith::topdown {
namespace {

template <class Test>
Mask cells_of_chambers(const RoomCanvas& canvas, const std::vector<Chamber>& chambers, Test test) {
  Mask cells(canvas.size());
  for (const Chamber& chamber : chambers) {
    if (!test(chamber)) continue;
    for (const Cell cell : chamber.cells) {
      for (const Cell image : canvas.orbit(cell)) cells[image] = 1;
    }
  }
  return cells;
}

// Terrain, prizes and whatever is behind a price stay as they are.
void shuffle_loose_contents(RoomCanvas& canvas, const Room& parent, const TileWeights& tile_weights,
                            TableSampler& sampler) {
  const std::vector<Cell> cells = canvas.unpinned_cells();
  for (const Cell cell : cells) canvas.put(cell, parent.grid[cell]);
  const Grid<int> steps = grid_distances(canvas.walk(), canvas.frame().anchors);
  std::vector<Cell> places = cells;
  std::erase_if(places, [&](Cell cell) {
    return tile_weights.contents(canvas[cell]) == 0 || steps[cell] == unreached ||
           open_neighbors(canvas.walk(), cell) < 2;
  });
  const CellRect patch = draw_patch(canvas, sampler.random());
  if (std::ranges::any_of(places, [&](Cell cell) { return patch.contains(cell); }))
    std::erase_if(places, [&](Cell cell) { return !patch.contains(cell); });
  std::vector<Tile> loose;
  loose.reserve(places.size());
  for (const Cell cell : places) {
    loose.push_back(canvas[cell]);
    canvas.put(cell, canvas.floor());
  }
  // The keys for its locks are all there already, and any that were loose are placed again.
  furnish(canvas, tile_weights, sampler, std::move(loose), ContentPlacementStyle::alcove);
}

}  // namespace

std::string make_floor(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                       const Room* parent) {
  if (!canvas.settings().corridors || !sampler.has_table("chamber"))
    return "tables.generator.corridors (it needs a weight above 0 in the config)";
  if (parent != nullptr) {
    shuffle_loose_contents(canvas, *parent, tile_weights, sampler);
    return "";
  }
  Random& random = sampler.random();
  std::vector<Chamber> chambers = dig_chambers(canvas, sampler);
  dig_loops(canvas, std::stoi(sampler.draw("loop")),
            cells_of_chambers(canvas, chambers,
                              [](const Chamber& chamber) {
                                return chamber.is_dead_end_by_kind() || chamber.cells.size() == 1;
                              }),
            random);
  const Mask of_kinds = cells_of_chambers(
      canvas, chambers, [](const Chamber& chamber) { return chamber.kind != nullptr; });
  add_lakes(canvas, tile_weights, of_kinds, random);
  if (std::string failure = place_inside_doors(canvas, random, of_kinds); !failure.empty())
    return failure;
  find_doorways(canvas, chambers);
  for (const Chamber& chamber : chambers) {
    // A furnishing that failed leaves no trace to learn from.
    const std::optional<size_t> entry = sampler.table("furnishing").find(chamber.furnishing);
    if (furnish_chamber(canvas, chamber, tile_weights, sampler) && entry)
      sampler.count_draw("furnishing", *entry);
  }
  settle_objects(canvas, tile_weights, true, random);
  trim_and_repair(canvas, tile_weights, random);
  // Repair may have cut or filled a doorway.
  find_doorways(canvas, chambers);
  hang_doors_and_leave_prizes(canvas, chambers, tile_weights, sampler);
  fill_empty_dead_ends(canvas);
  add_ground_cover(canvas, tile_weights, random);
  furnish_repaired_room(canvas, tile_weights, sampler);
  // Vaults make new dead ends, and a prize that nothing pays for has been taken away.
  fill_empty_dead_ends(canvas);
  return "";
}

}  // namespace roomsmith::topdown
