#pragma once

#include <string>

#include "agent/agent.h"
#include "input/config/config.h"
#include "metrics/playtest.h"

namespace roomsmith {

// An agent file, or "default" for the one built in. Throws unless it fits the game.
Agent read_agent(const std::string& file_or_default, const Game& game);
Agent read_agent(const JsonNode& file, const Game& game);

PlayerSettings learned_player(const Config& config, Agent agent);

// An agent, or "utility", "planner" or "random".
PlayerSettings read_player(const Config& config, const std::string& name);

PlaytestSettings playtest_settings(const Config& config, PlayerSettings player);
// With the agent that the config names.
PlaytestSettings read_playtest_settings(const Config& config);

}  // namespace roomsmith
