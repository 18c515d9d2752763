// The utility agent for the top-down game. It has the same information as the learned agent and no
// memory of earlier choices, so that a network can imitate it.
#pragma once

#include "agent/environment.h"
#include "agent/topdown/perception.h"
#include "agent/utility.h"

namespace roomsmith::topdown {

// `time` is the share of the step limit that is used up. If `reasons` is not null, the choice is
// explained there.
AdvisedActions weigh_options(const PlayerPerception& perception, const utility::Settings& settings,
                             const Persona& persona, float time, std::string* reasons);

}  // namespace roomsmith::topdown
