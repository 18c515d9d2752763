#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace roomsmith {

// Each part is declared in the folder that uses it, and each game defines it in its own subfolder.
struct GameRuleFunctions;   // sim/game_rule_functions.h
struct GameGeneration;      // generator/game_generation.h
struct GameAgentFactories;  // agent/game_agent_factories.h
struct GameReaders;         // input/game_readers.h

// How a game's rooms are drawn. Lengths are in pixels of a tile that is 16 wide.
struct GameDrawingStyle {
  bool has_sky = false;  // in place of a checkered floor
  int wall_top = 0;      // the lit edge of a wall
  int wall_face = 0;     // the shaded edge below it
};

// The words that messages use for a game.
struct GameVocabulary {
  std::string_view game;                       // "only ... has them"
  std::string_view rooms;                      // "0 in every ... room"
  std::string_view way_out;                    // "to open ..., visit the lever"
  std::string_view finished;                   // "... after 31 turns"
  std::array<std::string_view, 4> directions;  // by Side
};

// The plain facts about a game.
struct GameTraits {
  std::string_view name;    // in configs and files
  std::string_view preset;  // the preset that every config for the game starts from
  // The key of the game's GameSettings in configs and room files.
  std::string_view settings_key;
  bool has_border = false;  // whether wall and doors surround a room's interior
  // Whether `dungeon` joins the rooms into one level, and not door to door on a map.
  bool joins_chunks = false;
  size_t symmetries = 1;   // how many of `all_grid_transforms` keep the rules unchanged
  int steps_a_second = 0;  // 0 where each turn waits for the player
  std::span<const std::string_view> own_measures = {};  // measures that are 0 in other games
  GameDrawingStyle look;
  GameVocabulary words;
};

// Everything that shared code knows about a game. Every TileSet points to its game, and
// input/games.cpp lists all the games.
struct Game : GameTraits {
  const GameRuleFunctions& simulation;
  const GameGeneration& generation;
  const GameAgentFactories& play;
  const GameReaders& reading;
};

// Settings that only one game has, such as how high the player jumps. They are stored with a room's
// TileSet, and each game derives its own struct from this one.
struct GameSettings {
  std::string definition;  // as JSON, for room files
};

}  // namespace roomsmith
