#pragma once

#include "sim/platformer/routes/route_planner.h"
#include "sim/proof.h"

namespace roomsmith::platformer {

// Proved only by inputs that replay: from each start to a goal, to each goal, and for each item,
// over it to a goal; and when there is a way on from every place that a player might come to rest.
// Faulty only for what no flight could reach, or for a trap that inputs lead into and no flight
// leads out of. Whatever the search merely failed to find leaves it unproved.
Proof check(const Room& room, const ProofSettings& settings);

// From the first start to the goal.
std::optional<Route> find_route(const Level& level, int64_t budget);

}  // namespace roomsmith::platformer
