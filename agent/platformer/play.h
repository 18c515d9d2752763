#pragma once

#include "agent/game_agent_factories.h"

namespace roomsmith::platformer {

extern const GameAgentFactories play;

}  // namespace roomsmith::platformer
