#include <algorithm>
#include "core/grid_search.h"
#include "generator/cave.h"
#include "generator/constraints.h"
#include "generator/craft.h"
#include "generator/furnish.h"
#include "generator/gates.h"
#include "generator/repair.h"
#include "generator/scatter.h"

namespace roomsmith {
namespace {

void make_sound(Canvas& canvas, const Palette& palette, Random& random) {
  trim_terrain(canvas, random);
  repair(canvas, palette, random);
}

// A vault's walls can bury a rock or spikes, which then become what is around them.
void fill_buried(Canvas& canvas) {
  const Room& room = canvas.room();
  const Mask open = room.where([&](Cell cell) { return room.behavior(cell).walkable; });
  const Grid<int> steps = walking_distances(open, canvas.frame().anchors);
  for (const std::vector<Cell>& group : connected_groups(
           room.where([&](Cell cell) { return open[cell] && steps[cell] == unreached; }))) {
    const auto is_obstacle = [&](Cell cell) {
      return !canvas.is_pinned(cell) && !canvas.is_free(cell) && !is_entity(room.role(cell));
    };
    const Cell above = group[0] + toward(Side::north);
    if (!std::ranges::all_of(group, is_obstacle) || room.role(above) == Role::door) continue;
    const Tile around = room.grid.at_or(above, canvas.settings().basics.wall);
    for (const Cell cell : group) canvas.paint(cell, around);
  }
}

void meet_counts_and_furnish(Canvas& canvas, const Palette& palette, Dice& dice,
                             std::vector<Tile> contents) {
  furnish(canvas, palette, dice, std::move(contents));
  top_up_terrain(canvas, palette, dice.random());
  fill_buried(canvas);
}

void tidy_cave(Canvas& canvas, const Palette& palette, Dice& dice) {
  cave(canvas, palette, dice);
  tidy(canvas, dice.random());
}

void complete(Canvas& canvas, const Palette& palette, Dice& dice) {
  make_sound(canvas, palette, dice.random());
  add_shortcuts(canvas, palette, dice.random());
  meet_counts_and_furnish(canvas, palette, dice, draw_contents(canvas, palette, dice));
}

void rework(Canvas& canvas, const Room& parent, const Canvas* donor, Box patch, Mutation mutation,
            const Palette& palette, Dice& dice) {
  inherit_terrain(canvas, parent, donor, patch);
  if (mutation == Mutation::patch && !canvas.settings().scatter_noise) tidy(canvas, dice.random());
  make_sound(canvas, palette, dice.random());
  meet_counts_and_furnish(canvas, palette, dice,
                          mutation == Mutation::refurnish
                              ? draw_contents(canvas, palette, dice)
                              : inherit_contents(canvas, parent, patch));
}

}  // namespace

const Craft topdown_craft{scatter, tidy_cave, complete, draw_patch, rework, INT32_MAX};

}  // namespace roomsmith
