#pragma once

#include "core/topdown/traits.h"
#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

// Adapts rules.h and combat.h to the GameRules concept.
struct TopDownRules {
  using Level = CombatLevel;
  using State = CombatState;

  static constexpr std::string_view name = game_traits.name;
  static constexpr std::array<int, 1> action_heads{action_count};
  static constexpr std::string_view action_letters = letters_of_actions;

  static int entrances(const CombatLevel& level) {
    return static_cast<int>(level.entrances.size());
  }
  static StepEvents begin(const CombatLevel& level, int entrance, Seed seed, CombatState& world) {
    return begin_combat(level, entrance, seed, world);
  }
  static StepEvents step(const CombatLevel& level, CombatState& world, Action action) {
    return take_turn(level, world, action[0]);
  }
  static Cell cell(const CombatLevel& level, const CombatState& world) {
    return player_cell(level, world);
  }

  static SubtileOffset subtile_offset(const CombatLevel& /*level*/, const CombatState& /*world*/) {
    return {};
  }
  static GameSnapshot snapshot(const CombatLevel& level, const CombatState& world);
};

static_assert(GameRules<TopDownRules>);

}  // namespace roomsmith::topdown
