#pragma once

#include "sim/platformer/routes/search.h"

namespace roomsmith::platformer {

// Does what `search` does, but branches only where the player has a hold, and goes from there by a
// stride or a whole maneuver. It is much quicker, and misses the routes that need finer steering.
std::optional<InputSearchResult> search_by_maneuvers(const SearchHeuristic& heuristic,
                                                     std::span<const State> origins,
                                                     const StatePredicate& is_done,
                                                     const InputSearchSettings& settings,
                                                     SearchBudget& budget);

}  // namespace roomsmith::platformer
