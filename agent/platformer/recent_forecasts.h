#pragma once

#include "agent/platformer/prepared_room.h"
#include "sim/platformer/routes/forecast.h"

namespace roomsmith::platformer {

// Does what `foresee_all` does. The episodes of a room often pass through the very same state, so
// each thread remembers the forecasts that it made last.
void recall_or_foresee(const PreparedPlatformerRoom& prepared, const State& from,
                       std::optional<Action> taken, ActionForecasts& forecasts);

}  // namespace roomsmith::platformer
