#pragma once

#include <optional>

#include "generator/palette.h"
#include "generator/spots.h"

namespace roomsmith {

// Whether the player's pockets, or items that the tables and counts allow, could pay for a tile
// so many times.
bool can_be_funded(const Canvas& canvas, const Palette& palette, Tile priced, int times);

// Puts a key before every lock: makes sure that what lies in free reach pays for all the items
// behind a price, together. An item that cannot be paid for is taken out, unless it is pinned.
void fund_prices(Canvas& canvas, const Palette& palette, Spots& spots);

}  // namespace roomsmith
