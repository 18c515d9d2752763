#pragma once

#include "generator/canvas.h"

namespace roomsmith::topdown {

// Digs a straight tunnel wherever two places with only wall between them are more than `detour`
// steps apart, or not connected at all. No tunnel ends on one of the `shunned` cells.
void dig_loops(RoomCanvas& canvas, int detour, const Mask& shunned, Random& random);

}  // namespace roomsmith::topdown
