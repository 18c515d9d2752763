#pragma once

#include <string>

#include "agent/agent.h"
#include "input/config/config.h"
#include "metrics/playtest.h"

namespace roomsmith {

// Reads an agent file, or the built-in agent for "default". Throws unless the agent fits the game.
Agent read_agent(const std::string& file_or_default, const Game& game);
Agent read_agent(const JsonNode& file, const Game& game);

PlayerSettings learned_player(const Config& config, Agent agent);

// `name` is an agent, or one of "utility", "planner" and "random".
PlayerSettings read_player(const Config& config, const std::string& name);

PlaytestSettings playtest_settings(const Config& config, PlayerSettings player);
// Uses the agent that the config names.
PlaytestSettings read_playtest_settings(const Config& config);

}  // namespace roomsmith
