#pragma once

#include "agent/platformer/observation.h"

namespace roomsmith::platformer {

// The utility agent for the side-view game. It chooses a target, and then the action with the
// best prospect for it. If `reasons` is not null, the choice is explained there.
AdvisedActions weigh_options(const PlayerPerception& perception, const utility::Settings& settings,
                             const Persona& persona, float time, std::string* reasons);

}  // namespace roomsmith::platformer
