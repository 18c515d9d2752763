#pragma once

#include <cstdint>

#include "core/tiles/tiles.h"

namespace roomsmith::platformer {

// A platformer's rules of motion, in fixed point: lengths are in 1024ths of a tile, and times in
// steps. y grows downward.
struct Physics : GameSettings {
  static constexpr int tile = 1024;
  static constexpr int steps_a_second = 15;

  int width = 0;  // of the player
  int height = 0;
  int run_speed = 0;
  int acceleration = 0;
  int gravity = 0;
  int fall_speed = 0;
  int jump_speed = 0;
  int air_jump_speed = 0;  // 0 without a double jump
  int bounce_speed = 0;
  int spring_speed = 0;
  bool variable_jump = false;
  bool stomp = false;
  int monster_speed = 0;
  int monster_range = 0;  // in tiles, to each side
  int platform_speed = 0;
  int platform_width = 0;  // in tiles
  int sight = 0;           // in tiles, to each side

  // How far a body rises if it starts upward at this speed.
  int rise_from(int speed) const {
    const int64_t steps = (speed + gravity - 1) / gravity;
    return static_cast<int>(steps * speed - steps * (steps - 1) * gravity / 2);
  }
};

// The tiles must be a platformer's.
inline const Physics& physics_of(const TileSet& tiles) {
  return static_cast<const Physics&>(*tiles.settings());
}

}  // namespace roomsmith::platformer
