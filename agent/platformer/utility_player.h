#pragma once

#include "agent/platformer/observation.h"

namespace roomsmith::platformer {

// The utility agent in the side-view game: it chooses an aim, and then the action whose forecast
// ends nearest to it. Says why in `reasons`, if it is given.
AdvisedActions weigh_options(const Perception& perception, const utility::Settings& settings,
                             const Persona& persona, float time, std::string* reasons);

}  // namespace roomsmith::platformer
