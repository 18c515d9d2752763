#pragma once

#include "agent/environment.h"
#include "agent/guide_lesson.h"
#include "agent/key_controls.h"

namespace roomsmith {

// The part of a Game that lets agents and people play it.
struct GameAgentFactories {
  std::unique_ptr<BatchEnvironment> (*make_environment)(const EnvironmentSettings& settings,
                                                        int lanes);
  std::vector<AgentInputOutputLayout> (*agent_layouts)();  // the oldest first
  // The first layout that covers all that these tiles can do.
  size_t (*layout_for)(const TileSet& tiles) = [](const TileSet&) { return size_t{0}; };
  // The built-in player and each new training use at least this layout, whatever the tiles.
  size_t least_layout = 0;
  std::optional<GameGuidance> guidance = std::nullopt;  // nothing if its players never search
  // Every action of the game, as recordings write them.
  std::span<const int> action_heads;
  std::string_view action_letters;
  std::unique_ptr<KeyControls> (*make_key_controls)(const TileSet& tiles);
};

}  // namespace roomsmith
