#include <algorithm>
#include <map>

#include "generator/cellular_automaton.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/completion.h"
#include "generator/topdown/encounters/encounters.h"
#include "generator/topdown/floors/floor.h"
#include "generator/topdown/frame_rules.h"
#include "generator/topdown/furnish.h"
#include "generator/topdown/generation.h"
#include "generator/topdown/maze.h"
#include "generator/topdown/mechanics/furnish_mechanics.h"
#include "generator/topdown/mutation_steps.h"
#include "generator/topdown/puzzle/puzzle.h"
#include "generator/topdown/repair.h"
#include "generator/topdown/scatter.h"
#include "generator/topdown/vaults.h"

namespace roomsmith::topdown {
namespace {

void tidy_cave(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  grow_cave_terrain(canvas, tile_weights, sampler);
  tidy(canvas, sampler.random());
}

void complete(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  trim_and_repair(canvas, tile_weights, sampler.random());
  furnish_repaired_room(canvas, tile_weights, sampler);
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
                                .add_default_tables = add_default_tables,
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
                                .corridors = make_floor,
                                .complete = complete,
                                .mutations = mutations,
                                .draw_patch = draw_patch,
                                .mutate = mutate,
                                .useless_locks = find_idle_locks,
                                .replace_locks = move_locks_to_vaults,
                                .largest_area_with_stable_rooms = 128 * 128};

}  // namespace roomsmith::topdown
