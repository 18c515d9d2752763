#include "generator/craft.h"

#include "generator/platformer/course.h"
#include "generator/platformer/locks.h"
#include "generator/platformer/mend.h"
#include "generator/platformer/stock.h"

namespace roomsmith {
namespace {

void mend_and_stock(Canvas& canvas, const Palette& palette, Dice& dice) {
  platformer::mend(canvas, palette, dice.random());
  platformer::stock(canvas, palette, dice, canvas.frame().inside);
}

// From top to bottom, since what lies above a place belongs to it.
Box draw_stretch(const Canvas& canvas, Random& random) {
  const Box inside = canvas.frame().inside;
  const int width = random.between((inside.width + 5) / 6, (inside.width + 2) / 3);
  return {inside.corner + Cell{random.between(0, inside.width - width), 0}, width, inside.height};
}

void rework_stretch(Canvas& canvas, const Room& parent, const Canvas* donor, Box patch,
                    Mutation mutation, const Palette& palette, Dice& dice) {
  const Box restocked = mutation == Mutation::refurnish ? canvas.frame().inside : patch;
  for (const Cell cell : canvas.unpinned_cells()) {
    const Tile tile = donor != nullptr && patch.contains(cell) ? (*donor)[cell] : parent.grid[cell];
    if (!restocked.contains(cell) || palette.contents(tile) == 0) canvas.put(cell, tile);
  }
  platformer::mend(canvas, palette, dice.random());
  platformer::stock(canvas, palette, dice, restocked);
}

// A door is a part of the course, so there is no other place for it.
void take_out_locks(Canvas& canvas, const std::vector<Cell>& idle, const Palette& /*palette*/,
                    Dice& /*dice*/) {
  for (const Cell cell : idle) canvas.put(cell, canvas.floor());
}

constexpr std::array stretch_mutations{Mutation::patch, Mutation::patch, Mutation::shuffle,
                                       Mutation::refurnish};

}  // namespace

const Craft platformer_craft{platformer::lay_course,      platformer::lay_cavern, mend_and_stock,
                             stretch_mutations,           draw_stretch,           rework_stretch,
                             platformer::find_idle_locks, take_out_locks,         400};

}  // namespace roomsmith
