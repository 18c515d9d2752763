// What a player can hope for from each action. Usually they see only where holding a key would
// lead. When that gets them no farther, they stop to think through every maneuver.
#pragma once

#include "agent/platformer/route_hints.h"

namespace roomsmith::platformer {

// The best of the ways that begin with one action, and end unhurt.
struct Prospect {
  bool is_safe = false;  // there is such a way
  // By HintTarget: the tiles that it gains, less a little for the time that it takes.
  std::array<float, hint_target_count> merits{};
};

constexpr size_t prospect_count = basic_actions.size() + climbs_and_dashes.size();
using Prospects = std::array<Prospect, prospect_count>;

constexpr Action action_of_prospect(size_t index) {
  return index < basic_actions.size() ? basic_actions[index]
                                      : climbs_and_dashes[index - basic_actions.size()];
}

// `wanted` is the target for which the player thinks harder if they must. Without one they never
// do.
Prospects prospects_of(const RouteHints& hints, const State& state,
                       std::optional<HintTarget> wanted);

}  // namespace roomsmith::platformer
