#include <algorithm>
#include <map>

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
                             std::vector<Tile> contents,
                             std::optional<Placement> style = std::nullopt) {
  furnish(canvas, palette, dice, std::move(contents), style);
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

std::vector<Tile> restock(Canvas& canvas, const Room& parent, const Palette& palette, Dice& dice) {
  const int change = dice.random().below(3);
  const bool takes_out = change != 0;
  const bool adds = change != 1;
  const Box place = takes_out ? draw_one_thing(canvas, parent, false, dice.random()) : Box{};
  std::vector<Tile> bag = inherit_contents(canvas, parent, place);
  const size_t group = std::max<size_t>(1, bag.size());
  if (takes_out) bag.clear();
  if (const std::vector<Tile> drawn = draw_contents(canvas, palette, dice); adds && !drawn.empty())
    bag.insert(bag.end(), group, drawn.front());
  return bag;
}

void rework(Canvas& canvas, const Room& parent, const Canvas* donor, Box patch, Mutation mutation,
            const Palette& palette, Dice& dice) {
  Random& random = dice.random();
  inherit_terrain(canvas, parent, donor, patch);
  if (mutation == Mutation::sculpt) sculpt(canvas, random);
  if ((mutation == Mutation::patch || mutation == Mutation::sculpt) &&
      !canvas.settings().scatter_noise)
    tidy(canvas, random);
  make_sound(canvas, palette, random);
  const auto place = [&](std::vector<Tile> contents,
                         std::optional<Placement> style = std::nullopt) {
    meet_counts_and_furnish(canvas, palette, dice, std::move(contents), style);
  };
  switch (mutation) {
    case Mutation::patch:
    case Mutation::shuffle:
    case Mutation::regrow:
      return place(inherit_contents(canvas, parent, patch));
    case Mutation::refurnish:
      return place(draw_contents(canvas, palette, dice));
    case Mutation::sculpt:
      return place(inherit_contents(canvas, parent, {}));
    case Mutation::restock:
      return place(restock(canvas, parent, palette, dice));
    case Mutation::guard:
      const bool may_guard = dice.table("placement").weight("guarded") > 0 && !has_vault(parent);
      return place(inherit_contents(canvas, parent, draw_one_thing(canvas, parent, true, random)),
                   may_guard ? std::optional(Placement::guarded) : std::nullopt);
  }
}

void move_locks_to_vaults(Canvas& canvas, const std::vector<Cell>& idle, const Palette& palette,
                          Dice& dice) {
  std::map<Tile, int> counts_before;
  for (const Cell cell : idle) counts_before[canvas[cell]] = canvas.count(canvas[cell]);
  for (const Cell cell : idle) {
    const Tile lock = canvas[cell];
    for (const Cell image : canvas.orbit(cell)) {
      if (canvas[image] == lock && !canvas.is_pinned(image)) canvas.put(image, canvas.floor());
    }
  }
  for (const auto& [lock, before] : counts_before) {
    const bool was_drawn = palette.contents(lock) > 0;
    add_locked_vaults(canvas, palette, dice, lock,
                      was_drawn ? before : canvas.count(lock) + missing_count(canvas, lock));
  }
  fill_buried(canvas);
}

// A good room gains most from small changes.
constexpr auto mutations = [] {
  using enum Mutation;
  return std::array{patch,  refurnish, shuffle, shuffle, shuffle, shuffle, sculpt, sculpt,
                    sculpt, sculpt,    restock, restock, restock, restock, guard,  guard};
}();

}  // namespace

const Craft topdown_craft{scatter,    tidy_cave, complete,        mutations,
                          draw_patch, rework,    find_idle_locks, move_locks_to_vaults,
                          INT32_MAX};

}  // namespace roomsmith
