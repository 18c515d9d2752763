#pragma once

#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

// rules.h and combat.h as a Game.
struct TopDown {
  using Level = Field;
  using State = World;

  static constexpr std::string_view name = "topdown";
  static constexpr std::array<int, 1> action_heads{move_count};
  static constexpr std::string_view action_letters = "nesw.";

  static int entrances(const Field& field) { return static_cast<int>(field.entrances.size()); }
  static Events begin(const Field& field, int entrance, Seed seed, World& world) {
    return begin_world(field, entrance, seed, world);
  }
  static Events step(const Field& field, World& world, Action action) {
    return take_turn(field, world, action[0]);
  }
  static Cell cell(const Field& field, const World& world) { return player_cell(field, world); }

  static Nudge nudge(const Field& /*field*/, const World& /*world*/) { return {}; }
  static Snapshot snapshot(const Field& field, const World& world);
};

static_assert(Game<TopDown>);

}  // namespace roomsmith::topdown
