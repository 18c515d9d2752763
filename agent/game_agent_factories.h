#pragma once

#include "agent/environment.h"
#include "agent/key_controls.h"

namespace roomsmith {

// The part of a Game that lets agents and people play it.
struct GameAgentFactories {
  std::unique_ptr<BatchEnvironment> (*make_environment)(const EnvironmentSettings& settings,
                                                        int lanes);
  AgentInputOutputLayout (*agent_layout)();
  std::unique_ptr<KeyControls> (*make_key_controls)();
};

}  // namespace roomsmith
