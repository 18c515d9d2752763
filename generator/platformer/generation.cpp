#include "generator/platformer/generation.h"

#include "core/platformer/traits.h"
#include "generator/cellular_automaton.h"
#include "generator/platformer/contents.h"
#include "generator/platformer/course.h"
#include "generator/platformer/frame_rules.h"
#include "generator/platformer/locks.h"
#include "generator/platformer/repair.h"
#include "generator/platformer/routes/route_room.h"
#include "generator/platformer/table_entries.h"

namespace roomsmith::platformer {
namespace {

void lay_scatter(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  if (!wants_a_route(canvas, tile_weights, sampler))
    return lay_course(canvas, tile_weights, sampler);
  scatter_blocks(canvas, sampler.random());
  build_around_route(canvas, RockStyle::halls, tile_weights, sampler);
}

void lay_cave(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  if (!wants_a_route(canvas, tile_weights, sampler))
    return lay_cavern(canvas, tile_weights, sampler);
  grow_cave_terrain(canvas, tile_weights, sampler);
  build_around_route(canvas, RockStyle::rough, tile_weights, sampler);
}

// The generator `wfc` is shared with the other game, and lays terrain without a route.
void ensure_route(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  if (canvas.route.empty() && canvas.unmet_key.empty())
    build_around_route(canvas, RockStyle::rough, tile_weights, sampler);
}

void repair_and_furnish(RoomCanvas& canvas, const TileWeights& tile_weights,
                        TableSampler& sampler) {
  const bool has_route = wants_a_route(canvas, tile_weights, sampler);
  has_route ? ensure_route(canvas, tile_weights, sampler)
            : repair_course(canvas, tile_weights, sampler.random());
  if (canvas.unmet_key.empty())
    place_contents(canvas, tile_weights, sampler, canvas.frame().inside, has_route);
}

// A course from left to right seldom reaches a goal that a template has put high above the start.
std::optional<WeightTables> tables_for_a_climb(const FixedRoomFrame& frame,
                                               const WeightTables& tables) {
  std::optional<Cell> start;
  std::optional<Cell> goal;
  for (const Cell cell : frame.room.cells()) {
    if (frame.room.role(cell) == TileRole::start) start = cell;
    if (frame.room.role(cell) == TileRole::door) goal = cell;
  }
  if (!start || !goal || start->y - goal->y <= std::abs(start->x - goal->x) ||
      tables.contains("route"))
    return std::nullopt;
  WeightTables with_route = tables;
  with_route["route"] = {{"up"}, {unit_weight}};
  return with_route;
}

// The patch spans the room's full height, because what lies above a place is part of it.
CellRect draw_stretch(const RoomCanvas& canvas, Random& random) {
  const CellRect inside = canvas.frame().inside;
  const int width = random.between((inside.width + 5) / 6, (inside.width + 2) / 3);
  return {inside.corner + Cell{random.between(0, inside.width - width), 0}, width, inside.height};
}

void mutate_stretch(RoomCanvas& canvas, const Room& parent, const RoomCanvas* donor, CellRect patch,
                    MutationKind mutation, const TileWeights& tile_weights, TableSampler& sampler) {
  const bool has_route = wants_a_route(canvas, tile_weights, sampler);
  if (has_route && (mutation == MutationKind::regrow || mutation == MutationKind::swap_piece)) {
    if (donor != nullptr) canvas = *donor;
    return repair_and_furnish(canvas, tile_weights, sampler);
  }
  // A stretch of another route would not join this one, so a patch changes only the hazards.
  if (has_route) donor = nullptr;
  const CellRect restocked = mutation == MutationKind::refurnish ? canvas.frame().inside : patch;
  for (const Cell cell : canvas.unpinned_cells()) {
    const Tile kept = donor != nullptr && patch.contains(cell) ? (*donor)[cell] : parent.grid[cell];
    if (!restocked.contains(cell) || tile_weights.contents(kept) == 0) canvas.put(cell, kept);
  }
  if (!has_route) repair_course(canvas, tile_weights, sampler.random());
  if (has_route && mutation == MutationKind::patch)
    reline_patch(canvas, patch, tile_weights, sampler.random());
  place_contents(canvas, tile_weights, sampler, restocked, has_route);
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
                                .optional_tables = route_tables,
                                .entry_problem = own_entry_problem,
                                .tables_for_second_try = tables_for_a_climb,
                                .refuse_broken_frame = refuse_broken_frame,
                                .meets_count = meets_count,
                                .places_unlisted_tiles = true,
                                .scatter = lay_scatter,
                                .cave = lay_cave,
                                .complete = repair_and_furnish,
                                .mutations = stretch_mutations,
                                .draw_patch = draw_stretch,
                                .mutate = mutate_stretch,
                                .useless_locks = find_idle_locks,
                                .replace_locks = take_out_locks,
                                .largest_area_with_stable_rooms = largest_area_with_stable_levels,
                                .most_proof_a_tile = 400};

}  // namespace roomsmith::platformer
