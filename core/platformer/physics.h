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
  int climb_speed = 0;  // 0 if ladders cannot be climbed
  int coyote_steps = 0;
  int buffer_steps = 0;
  int wall_jump_speed = 0;  // 0 without wall jumps
  int wall_push_steps = 0;
  int wall_slide_speed = 0;
  int dash_speed = 0;  // 0 without a dash
  int dash_steps = 0;
  bool dashes_any_way = false;  // and not only sideways
  bool wraps = false;
  bool breaks_bricks = false;
  int monster_speed = 0;
  int monster_range = 0;  // in tiles, to each side
  int platform_speed = 0;
  int platform_width = 0;  // in tiles
  int sight = 0;           // in tiles, to each side

  // The speed along each axis in a diagonal dash.
  int diagonal_dash_speed() const { return dash_speed * 181 / 256; }
  // How far a dash can lift the player.
  int dash_rise() const { return dashes_any_way ? dash_speed * dash_steps : 0; }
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
