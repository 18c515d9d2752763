#include <algorithm>
#include <map>

#include "generator/cellular_automaton.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/encounters/encounters.h"
#include "generator/topdown/encounters/purpose.h"
#include "generator/topdown/frame_rules.h"
#include "generator/topdown/furnish.h"
#include "generator/topdown/generation.h"
#include "generator/topdown/maze.h"
#include "generator/topdown/mechanics/furnish_mechanics.h"
#include "generator/topdown/mutation_steps.h"
#include "generator/topdown/puzzle/puzzle.h"
#include "generator/topdown/repair.h"
#include "generator/topdown/scatter.h"
#include "generator/topdown/terrain_counts.h"
#include "generator/topdown/vaults.h"
#include "sim/topdown/moves/walking.h"

namespace roomsmith::topdown {
namespace {

void trim_and_repair(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  trim_terrain(canvas, random);
  repair(canvas, tile_weights, random);
}

// A vault's walls can enclose a rock or spikes. Such tiles are replaced by the surrounding tile.
// They can also seal off an earlier vault. That fails the attempt, except in a huge room, where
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
                             std::optional<ContentPlacementStyle> style = std::nullopt) {
  furnish(canvas, tile_weights, sampler, std::move(contents), style);
  top_up_terrain(canvas, tile_weights, sampler.random());
  fill_buried(canvas, tile_weights, sampler.random());
  remove_the_pointless(canvas);
}

void tidy_cave(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  grow_cave_terrain(canvas, tile_weights, sampler);
  tidy(canvas, sampler.random());
}

void complete(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  trim_and_repair(canvas, tile_weights, sampler.random());
  add_shortcuts(canvas, tile_weights, sampler.random());
  meet_counts_and_furnish(canvas, tile_weights, sampler,
                          draw_contents(canvas, tile_weights, sampler));
  add_mechanics(canvas, tile_weights, sampler.random(), nullptr);
  add_encounters(canvas, tile_weights, sampler, nullptr);
}

std::vector<Tile> restock(RoomCanvas& canvas, const Room& parent, const TileWeights& tile_weights,
                          TableSampler& sampler) {
  const int change = sampler.random().below(3);
  const bool takes_out = change != 0;
  const bool adds = change != 1;
  const CellRect place =
      takes_out ? draw_one_thing(canvas, parent, false, sampler.random()) : CellRect{};
  std::vector<Tile> bag = inherit_contents(canvas, parent, place);
  const size_t group = std::max<size_t>(1, bag.size());
  if (takes_out) bag.clear();
  if (const std::vector<Tile> drawn = draw_contents(canvas, tile_weights, sampler);
      adds && !drawn.empty())
    bag.insert(bag.end(), group, drawn.front());
  return bag;
}

void mutate_plain_parts(RoomCanvas& canvas, const Room& parent, const RoomCanvas* donor,
                        CellRect patch, MutationKind mutation, const TileWeights& tile_weights,
                        TableSampler& sampler) {
  Random& random = sampler.random();
  inherit_terrain(canvas, parent, donor, patch);
  if (mutation == MutationKind::sculpt) sculpt(canvas, random);
  if ((mutation == MutationKind::patch || mutation == MutationKind::sculpt) &&
      !canvas.settings().scatter_noise)
    tidy(canvas, random);
  trim_and_repair(canvas, tile_weights, random);
  const auto place = [&](std::vector<Tile> contents,
                         std::optional<ContentPlacementStyle> style = std::nullopt) {
    meet_counts_and_furnish(canvas, tile_weights, sampler, std::move(contents), style);
  };
  switch (mutation) {
    case MutationKind::patch:
    case MutationKind::shuffle:
    case MutationKind::regrow:
    case MutationKind::swap_piece:
      return place(inherit_contents(canvas, parent, patch));
    case MutationKind::refurnish:
      return place(draw_contents(canvas, tile_weights, sampler));
    case MutationKind::sculpt:
      return place(inherit_contents(canvas, parent, {}));
    case MutationKind::restock:
      return place(restock(canvas, parent, tile_weights, sampler));
    case MutationKind::guard:
      const bool may_guard = sampler.table("placement").weight("guarded") > 0 && !has_vault(parent);
      return place(inherit_contents(canvas, parent, draw_one_thing(canvas, parent, true, random)),
                   may_guard ? std::optional(ContentPlacementStyle::guarded) : std::nullopt);
  }
}

void mutate(RoomCanvas& canvas, const Room& parent, const RoomCanvas* donor, CellRect patch,
            MutationKind mutation, const TileWeights& tile_weights, TableSampler& sampler) {
  mutate_plain_parts(canvas, without_encounters(canvas, without_mechanics(canvas, parent)), donor,
                     patch, mutation, tile_weights, sampler);
  add_mechanics(canvas, tile_weights, sampler.random(), &parent);
  const bool keeps_enemies = mutation == MutationKind::patch || mutation == MutationKind::sculpt ||
                             mutation == MutationKind::swap_piece;
  add_encounters(canvas, tile_weights, sampler, keeps_enemies ? &parent : nullptr);
}

void move_locks_to_vaults(RoomCanvas& canvas, const std::vector<Cell>& idle,
                          const TileWeights& tile_weights, TableSampler& sampler) {
  std::map<Tile, int> counts_before;
  for (const Cell cell : idle) counts_before[canvas[cell]] = canvas.count(canvas[cell]);
  for (const Cell cell : idle) {
    const Tile lock = canvas[cell];
    for (const Cell image : canvas.orbit(cell)) {
      if (canvas[image] == lock && !canvas.is_pinned(image)) canvas.put(image, canvas.floor());
    }
  }
  for (const auto& [lock, before] : counts_before) {
    const bool was_drawn = tile_weights.contents(lock) > 0;
    add_locked_vaults(canvas, tile_weights, sampler, lock,
                      was_drawn ? before : canvas.count(lock) + missing_count(canvas, lock));
  }
  fill_buried(canvas, tile_weights, sampler.random());
}

// Small changes are listed most often, because they improve a good room most.
constexpr auto mutations = [] {
  using enum MutationKind;
  return std::array{patch,  refurnish, shuffle, shuffle, shuffle, shuffle, sculpt, sculpt,
                    sculpt, sculpt,    restock, restock, restock, restock, guard,  guard};
}();

}  // namespace

const GameGeneration generation{.own_tables = own_tables,
                                .optional_tables = optional_tables,
                                .entry_problem = own_entry_problem,
                                .finish_frame = finish_frame,
                                .refuse_broken_frame = refuse_broken_frame,
                                .meets_count = meets_count,
                                .places_random_start = true,
                                .funds_prices_together = true,
                                .scatter = scatter,
                                .cave = tidy_cave,
                                .maze = carve_maze,
                                .puzzle = make_puzzle,
                                .complete = complete,
                                .mutations = mutations,
                                .draw_patch = draw_patch,
                                .mutate = mutate,
                                .useless_locks = find_idle_locks,
                                .replace_locks = move_locks_to_vaults,
                                .largest_released_area = 128 * 128};

}  // namespace roomsmith::topdown
