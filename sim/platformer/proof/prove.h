#pragma once

#include "sim/platformer/routes/route_planner.h"
#include "sim/proof.h"

namespace roomsmith::platformer {

// A room is proved only by inputs that can be replayed: from each start to a goal, to each goal,
// and over each item to a goal. There must also be an escape from every place where a player might
// come to rest. A room is faulty only if no possible jump reaches something, or if real inputs lead
// into a trap that no possible jump leaves. If the search just fails to find something, the room is
// unproved. In a room without a start, the doors are the starts, as passages.h explains.
Proof check(const Room& room, const ProofSettings& settings);

// Finds a route from the first start to a goal.
std::optional<InputRoute> find_route(const Level& level, int64_t budget);

}  // namespace roomsmith::platformer
