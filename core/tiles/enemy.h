#pragma once

#include <map>
#include <string>

#include "core/tiles/enemy_ai.h"

namespace roomsmith {

// What a tile with the role `enemy` is, all of it from config. It names other tiles and does not
// number them, so that it holds in any tile set.
struct EnemyKind {
  static constexpr int usual_speed = 100;

  int health = 1;  // a blow of the player's takes one
  DamageRange damage;
  int resource = 0;         // the player's, which it hurts
  int speed = usual_speed;  // its turns for each hundred of the player's
  int range = 1;
  int sight = 0;
  int hearing = 0;
  int memory = 0;      // its turns
  bool touch = false;  // hurts the player who moves into it
  bool killable = true;
  bool friendly = false;
  // "player" or a tile, and how many tiles nearer it counts. Empty for all of the other side.
  std::map<std::string, int> targets;
  EnemyAi ai;
  std::string definition;  // as JSON, for room files
};

}  // namespace roomsmith
