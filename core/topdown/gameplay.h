#pragma once

#include "core/tiles/tiles.h"

namespace roomsmith::topdown {

// When a player may start a room again, which decides what counts as a soft-lock.
enum class ResetRule : uint8_t { never, on_leaving, any_time };
constexpr std::array<std::string_view, 3> reset_rule_names{"never", "on_leaving", "any_time"};

// The rules of a top-down game that belong to no tile.
struct Gameplay : GameSettings {
  bool has_diagonals = false;
  bool has_earned_exits = false;  // a door may need keys, signals or damage
  ResetRule reset = ResetRule::never;
  std::string finish;  // the signal that ends a room, or empty
  int shot_range = 0;
};

// The tiles must be a top-down game's.
inline const Gameplay& gameplay_of(const TileSet& tiles) {
  static const Gameplay usual;
  return tiles.settings() ? static_cast<const Gameplay&>(*tiles.settings()) : usual;
}

}  // namespace roomsmith::topdown
