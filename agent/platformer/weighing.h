#pragma once

#include "agent/platformer/senses.h"

namespace roomsmith::platformer {

// The utility agent in the side-view game: it chooses an aim, and then the action whose forecast
// ends nearest to it. Says why in `reasons`, if it is given.
Advice weigh_options(const Percept& percept, const utility::Settings& settings,
                     const Persona& persona, float time, std::string* reasons);

}  // namespace roomsmith::platformer
