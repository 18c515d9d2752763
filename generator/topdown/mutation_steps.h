#pragma once

#include "core/random.h"
#include "generator/canvas.h"

namespace roomsmith::topdown {

// A box inside the border, of about a tenth of its area.
CellRect draw_patch(const RoomCanvas& canvas, Random& random);

// Copies the parent's terrain to a blank canvas, but uses `donor`'s in the patch and its mirror
// images.
void inherit_terrain(RoomCanvas& canvas, const Room& parent, const RoomCanvas* donor,
                     CellRect patch);

bool has_vault(const Room& room);

// Moves a short stretch of an obstacle's edge by one tile, in or out.
void sculpt(RoomCanvas& canvas, Random& random);

// Returns a box around a random one of the parent's items, or of all its contents. The box is empty
// if there are none.
CellRect draw_one_thing(const RoomCanvas& canvas, const Room& parent, bool only_items,
                        Random& random);

// Puts back the parent's contents that lie outside the patch and its mirror images and still have
// floor under them. Returns the other contents.
std::vector<Tile> inherit_contents(RoomCanvas& canvas, const Room& parent, CellRect patch);

}  // namespace roomsmith::topdown
