// The utility agent in the top-down game. It knows what the learned agent knows, and remembers no
// earlier choice, so that a network can imitate it.
#pragma once

#include "agent/environment.h"
#include "agent/topdown/perception.h"
#include "agent/utility.h"

namespace roomsmith::topdown {

// `time` is the share of the step limit that is used up. Says why in `reasons`, if it is given.
AdvisedActions weigh_options(const Perception& perception, const utility::Settings& settings,
                             const Persona& persona, float time, std::string* reasons);

}  // namespace roomsmith::topdown
