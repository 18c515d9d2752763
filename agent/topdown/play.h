#pragma once

#include "agent/game_agent_factories.h"

namespace roomsmith::topdown {

extern const GameAgentFactories play;

}  // namespace roomsmith::topdown
