#pragma once

#include "sim/platformer/navigator.h"

namespace roomsmith::platformer {

// A way into a place that is a trap only for want of a key: one that was left behind, or spent on
// the wrong door. From its end no flight reaches the goal, a key or death. Only the first few
// orders of taking keys and opening doors are tried.
std::optional<Route> find_lockout(const Level& level, Navigator& navigator, const Route& start);

}  // namespace roomsmith::platformer
