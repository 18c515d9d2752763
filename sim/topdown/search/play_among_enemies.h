#pragma once

#include "sim/topdown/combat.h"
#include "sim/topdown/search/state_space.h"

namespace roomsmith::topdown {

// Adapts steps that take no account of moving enemies to the real game, by a search that follows
// them while it dodges and fights. The steps must start from the same board as `world`. Returns the
// letters of a play that finishes, or nothing if it finds none.
std::optional<std::string> play_among_enemies(const CombatLevel& level, const CombatState& world,
                                              StateSpace& space, const SearchState& from,
                                              std::span<const MacroMove> steps);

// A state of the real game, as a search sees it.
SearchState search_state_of(const SearchLevel& level, const CombatState& world);

}  // namespace roomsmith::topdown
