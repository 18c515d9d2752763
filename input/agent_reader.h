#pragma once

#include <string>

#include "agent/agent.h"
#include "input/config.h"
#include "metrics/playtest.h"

namespace roomsmith {

// An agent file, or "default" for the one built in. Throws unless it fits the game.
Agent read_agent(const std::string& file_or_default, const std::string& game);

PlaytestSettings playtest_settings(const Config& config, Agent agent);
// With the agent that the config names.
PlaytestSettings read_playtest_settings(const Config& config);

}  // namespace roomsmith
