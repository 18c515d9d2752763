#include "generator/topdown/completion.h"

#include <algorithm>

#include "generator/topdown/encounters/encounters.h"
#include "generator/topdown/encounters/purpose.h"
#include "generator/topdown/furnish.h"
#include "generator/topdown/mechanics/furnish_mechanics.h"
#include "generator/topdown/repair.h"
#include "generator/topdown/terrain_counts.h"
#include "generator/topdown/vaults.h"
#include "sim/topdown/moves/walking.h"

namespace roomsmith::topdown {

void trim_and_repair(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  trim_terrain(canvas, random);
  repair(canvas, tile_weights, random);
}

// A sealed vault fails the attempt, except in a huge room, where
// hardly any attempt would be left.
void fill_buried(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  if (canvas.is_huge()) return bury_the_unreachable(canvas, tile_weights, random);
  const Room& room = canvas.room();
  const Mask open = room.where([&](Cell cell) { return room.behavior(cell).walkable; });
  const Grid<int> steps = walking_distances(MoveGraph(room), open, canvas.frame().anchors);
  for (const std::vector<Cell>& group : connected_groups(
           room.where([&](Cell cell) { return open[cell] && steps[cell] == unreached; }))) {
    const auto is_obstacle = [&](Cell cell) {
      return !canvas.is_pinned(cell) && !canvas.is_free(cell) && !is_entity(room.role(cell));
    };
    const Cell above = group[0] + toward(Side::north);
    if (!std::ranges::all_of(group, is_obstacle) || room.role(above) == TileRole::door) continue;
    const Tile around = room.grid.at_or(above, canvas.settings().basics.wall);
    for (const Cell cell : group) canvas.paint(cell, around);
  }
}

void meet_counts_and_furnish(RoomCanvas& canvas, const TileWeights& tile_weights,
                             TableSampler& sampler, std::vector<Tile> contents,
                             std::optional<ContentPlacementStyle> style) {
  furnish(canvas, tile_weights, sampler, std::move(contents), style);
  top_up_terrain(canvas, tile_weights, sampler.random());
  fill_buried(canvas, tile_weights, sampler.random());
  remove_the_pointless(canvas);
}

void furnish_repaired_room(RoomCanvas& canvas, const TileWeights& tile_weights,
                           TableSampler& sampler) {
  add_shortcuts(canvas, tile_weights, sampler.random());
  meet_counts_and_furnish(canvas, tile_weights, sampler,
                          draw_contents(canvas, tile_weights, sampler));
  add_mechanics(canvas, tile_weights, sampler.random(), nullptr);
  add_encounters(canvas, tile_weights, sampler, nullptr);
}

}  // namespace roomsmith::topdown
