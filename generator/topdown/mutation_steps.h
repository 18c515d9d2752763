#pragma once

#include "core/random.h"
#include "generator/canvas.h"

namespace roomsmith::topdown {

// A box inside the border, of about a tenth of its area.
Box draw_patch(const RoomCanvas& canvas, Random& random);

// Gives a blank canvas the parent's terrain, but for `donor`'s in the patch and its images.
void inherit_terrain(RoomCanvas& canvas, const Room& parent, const RoomCanvas* donor, Box patch);

bool has_vault(const Room& room);

// Moves a short stretch of an obstacle's edge by one tile, in or out.
void sculpt(RoomCanvas& canvas, Random& random);

// The cell of one of the parent's items, or of any of its contents; no cells if it has none.
Box draw_one_thing(const RoomCanvas& canvas, const Room& parent, bool only_items, Random& random);

// Puts back the parent's contents that lie outside the patch and its images and still have floor.
// Returns the others.
std::vector<Tile> inherit_contents(RoomCanvas& canvas, const Room& parent, Box patch);

}  // namespace roomsmith::topdown
