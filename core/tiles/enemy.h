#pragma once

#include <map>
#include <string>

#include "core/tiles/enemy_ai.h"
#include "core/tiles/tiles.h"

namespace roomsmith {

// The properties of a tile with the role `enemy`, all read from config. It refers to other tiles by
// name and not by index, so that it is valid in any tile set.
struct EnemyDefinition {
  static constexpr int usual_speed = 100;

  int health = 1;  // each of the player's attacks removes 1
  DamageRange damage;
  int resource = 0;         // the player's resource that it damages
  int speed = usual_speed;  // turns that it takes for every 100 of the player's
  int range = 1;
  int sight = 0;
  int hearing = 0;
  int memory = 0;      // how many of its turns it remembers a target
  bool touch = false;  // hurts the player who moves into it
  bool killable = true;
  bool friendly = false;
  bool flies = false;
  int leash = 0;  // how far it may go from where it started; 0 for no limit
  // Maps "player" or a tile's name to how many tiles nearer that target seems when the enemy
  // chooses one. If it is empty, the enemy targets everyone on the opposing side.
  std::map<std::string, int> targets;
  EnemyAi ai;
  std::string definition;  // as JSON, for room files
};

inline bool is_hostile(const TileSet& tiles, Tile tile) {
  return tiles[tile].enemy && !tiles[tile].enemy->friendly;
}

}  // namespace roomsmith
