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
};

constexpr std::array<std::string_view, 3> mutation_names{"patch", "shuffle", "refurnish"};

// A box inside the border, of about a tenth of its area.
Box draw_patch(const Canvas& canvas, Random& random);

// Gives a blank canvas the parent's terrain, but for `donor`'s in the patch and its images.
void inherit_terrain(Canvas& canvas, const Room& parent, const Canvas* donor, Box patch);

// Puts back the parent's contents that lie outside the patch and its images and still have floor.
// Returns the others.
std::vector<Tile> inherit_contents(Canvas& canvas, const Room& parent, Box patch);

}  // namespace roomsmith
