
#include "generator/platformer/generation.h"
#include "core/platformer/traits.h"
#include "generator/platformer/contents.h"
#include "generator/platformer/course.h"
#include "generator/platformer/frame_rules.h"
#include "generator/platformer/locks.h"
#include "generator/platformer/repair.h"
#include "generator/platformer/table_entries.h"

namespace roomsmith::platformer {
namespace {

void repair_and_furnish(RoomCanvas& canvas, const TileWeights& tile_weights,
                        TableSampler& sampler) {
  repair_course(canvas, tile_weights, sampler.random());
  place_contents(canvas, tile_weights, sampler, canvas.frame().inside);
}

// The patch spans the room's full height, because what lies above a place is part of it.
CellRect draw_stretch(const RoomCanvas& canvas, Random& random) {
  const CellRect inside = canvas.frame().inside;
  const int width = random.between((inside.width + 5) / 6, (inside.width + 2) / 3);
  return {inside.corner + Cell{random.between(0, inside.width - width), 0}, width, inside.height};
}

void mutate_stretch(RoomCanvas& canvas, const Room& parent, const RoomCanvas* donor, CellRect patch,
                    MutationKind mutation, const TileWeights& tile_weights, TableSampler& sampler) {
  const CellRect restocked = mutation == MutationKind::refurnish ? canvas.frame().inside : patch;
  for (const Cell cell : canvas.unpinned_cells()) {
    const Tile tile = donor != nullptr && patch.contains(cell) ? (*donor)[cell] : parent.grid[cell];
    if (!restocked.contains(cell) || tile_weights.contents(tile) == 0) canvas.put(cell, tile);
  }
  repair_course(canvas, tile_weights, sampler.random());
  place_contents(canvas, tile_weights, sampler, restocked);
}

// A door is built into the course, so a useless one can only be removed, not moved.
void take_out_locks(RoomCanvas& canvas, const std::vector<Cell>& idle,
                    const TileWeights& /*tile_weights*/, TableSampler& /*sampler*/) {
  for (const Cell cell : idle) canvas.put(cell, canvas.floor());
}

constexpr std::array stretch_mutations{MutationKind::patch, MutationKind::patch,
                                       MutationKind::shuffle, MutationKind::refurnish};

}  // namespace

const GameGeneration generation{.own_tables = own_tables,
                                .entry_problem = own_entry_problem,
                                .refuse_broken_frame = refuse_broken_frame,
                                .meets_count = meets_count,
                                .places_unlisted_tiles = true,
                                .scatter = lay_course,
                                .cave = lay_cavern,
                                .complete = repair_and_furnish,
                                .mutations = stretch_mutations,
                                .draw_patch = draw_stretch,
                                .mutate = mutate_stretch,
                                .useless_locks = find_idle_locks,
                                .replace_locks = take_out_locks,
                                .largest_area_with_stable_rooms = largest_area_with_stable_levels,
                                .most_proof_a_tile = 400};

}  // namespace roomsmith::platformer
