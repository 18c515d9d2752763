#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/random.h"
#include "generator/canvas.h"

namespace roomsmith {

enum class Mutation : uint8_t {
  patch,      // a part of the terrain is taken from a fresh room of the same generator
  shuffle,    // the contents of one part are placed anew
  refurnish,  // all contents are drawn and placed anew
  sculpt,     // the edge of one obstacle grows or shrinks
  restock,    // one thing is added, taken out or exchanged
  guard,      // one item is moved behind a gate or an enemy
  regrow,     // the same contents in all new terrain, which starts a family of its own
};

constexpr std::array<std::string_view, 7> mutation_names{
    "patch", "shuffle", "refurnish", "sculpt", "restock", "guard", "regrow"};

// A box inside the border, of about a tenth of its area.
Box draw_patch(const Canvas& canvas, Random& random);

// Gives a blank canvas the parent's terrain, but for `donor`'s in the patch and its images.
void inherit_terrain(Canvas& canvas, const Room& parent, const Canvas* donor, Box patch);

bool has_vault(const Room& room);

// Moves a short stretch of an obstacle's edge by one tile, in or out.
void sculpt(Canvas& canvas, Random& random);

// The cell of one of the parent's items, or of any of its contents; no cells if it has none.
Box draw_one_thing(const Canvas& canvas, const Room& parent, bool only_items, Random& random);

// Puts back the parent's contents that lie outside the patch and its images and still have floor.
// Returns the others.
std::vector<Tile> inherit_contents(Canvas& canvas, const Room& parent, Box patch);

}  // namespace roomsmith
