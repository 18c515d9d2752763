#pragma once

#include "generator/platformer/routes/leg.h"

namespace roomsmith::platformer {

// Returns a step, a jump, a drop or a dash to each place that a maneuver reaches from the end of a
// ledge. They are played in empty air by the game's own rules. A dash is listed only where no jump
// could get there.
std::vector<Leg> list_leaps(const RoomCanvas& canvas);

}  // namespace roomsmith::platformer
