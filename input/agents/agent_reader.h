#pragma once

#include <string>

#include "agent/agent.h"
#include "input/config/config.h"
#include "metrics/playtest.h"

namespace roomsmith {

// Reads an agent file, or the built-in agent for "default". Throws unless the agent fits the game.
Agent read_agent(const std::string& file_or_default, const Game& game);
Agent read_agent(const JsonNode& file, const Game& game);
// The built-in agent for one of the game's layouts. Each is read only once.
std::shared_ptr<const Agent> builtin_agent(const Game& game, size_t layout);

// Makes scorers from the agent's guide, or else from the built-in one. `agent` may be null.
MoveScorerFactory guide_of(const Config& config, std::shared_ptr<const Agent> agent);

PlayerSettings learned_player(const Config& config, Agent agent);

// `name` is an agent, or one of "utility", "planner" and "random".
PlayerSettings read_player(const Config& config, const std::string& name);

PlaytestSettings playtest_settings(const Config& config, PlayerSettings player);
// Uses the agent that the config names.
PlaytestSettings read_playtest_settings(const Config& config);

}  // namespace roomsmith
