#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace roomsmith {

// Each part is declared in the folder that uses it, and filled in by each game in its subfolder.
struct GameSimulation;  // sim/game_simulation.h
struct GameGeneration;  // generator/game_generation.h
struct GamePlay;        // agent/game_play.h
struct GameReading;     // input/game_reading.h

// How a game's rooms are drawn. Lengths are in pixels of a tile that is 16 wide.
struct GameLook {
  bool has_sky = false;  // in place of a checkered floor
  int wall_top = 0;      // the lit edge of a wall
  int wall_face = 0;     // the shaded edge below it
};

// How messages speak of a game.
struct GameWords {
  std::string_view game;                       // "only ... has them"
  std::string_view rooms;                      // "0 in every ... room"
  std::string_view way_out;                    // "to open ..., visit the lever"
  std::string_view finished;                   // "... after 31 turns"
  std::array<std::string_view, 4> directions;  // by Side
};

// The plain facts about a game.
struct GameTraits {
  std::string_view name;          // in configs and files
  std::string_view preset;        // that every config for the game starts from
  std::string_view settings_key;  // of its GameSettings, in configs and rooms; empty if it has none
  bool has_border = false;        // of wall and doors, around a room's interior
  bool has_dungeons = false;
  size_t symmetries = 1;   // how many of `all_grid_transforms` leave its rules as they are
  int steps_a_second = 0;  // 0 where each turn waits for the player
  std::span<const std::string_view> own_measures = {};  // that are 0 in every other game
  GameLook look;
  GameWords words;
};

// All that shared code knows of a game. Every TileSet names its game, and input/games.cpp lists
// them all.
struct Game : GameTraits {
  const GameSimulation& simulation;
  const GameGeneration& generation;
  const GamePlay& play;
  const GameReading& reading;
};

// The rules that only one game has, such as how high the player jumps. They travel with a room's
// tiles, and each game derives its own.
struct GameSettings {
  std::string definition;  // as JSON, for room files
};

}  // namespace roomsmith
