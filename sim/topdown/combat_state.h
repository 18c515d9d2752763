#pragma once

#include "sim/topdown/combat_level.h"
#include "sim/topdown/mechanics/moving.h"

namespace roomsmith::topdown {

constexpr int nobody = -1;

struct Enemy {
  Cell cell;
  Cell home;
  Cell last_known;  // of its target, while `memory_left` is above 0
  int16_t health = 0;
  int16_t energy = 0;
  int16_t summoner = nobody;
  Tile tile = 0;
  uint8_t memory_left = 0;
  uint8_t state = 0;
  // The direction and range of the shot or lunge that it is preparing.
  Side aim = Side::north;
  uint8_t aim_reach = 0;
  bool alive = false;  // stays true at health 0 until its last turn is over
  bool was_hit = false;
  bool done = false;
  // Its last turn changed nothing and depended on nothing around it, so that the next will be the
  // same unless the player comes near.
  bool is_dozing = false;
  std::array<uint8_t, EnemyAi::most_timers> timers{};
  std::array<uint8_t, EnemyAi::most_slots> progress{};

  friend bool operator==(const Enemy&, const Enemy&) = default;
};

struct Shot {
  Cell cell;
  Side heading = Side::north;
  Tile shooter = 0;
  uint8_t speed = 1;
  uint8_t range_left = 0;
  int damage = 0;

  friend bool operator==(const Shot&, const Shot&) = default;
};

// The player's state, plus the enemies and shots. `begin_combat` reserves all the capacity that the
// lists will need.
struct CombatState : State {
  std::vector<Enemy> enemies;
  std::vector<Shot> shots;
  Random random;
  MoveContext context;
  int entrance = 0;
  int last_action = wait_move;
  int shot_length = 0;  // how far the player's shot flew, if they have just fired
  bool made_noise = false;
  bool opened_a_gate = false;

  friend bool operator==(const CombatState&, const CombatState&) = default;

  int enemy_at(Cell cell) const {
    for (size_t i = 0; i < enemies.size(); ++i) {
      if (enemies[i].cell == cell && enemies[i].alive) return static_cast<int>(i);
    }
    return nobody;
  }
};

inline Cell player_cell(const Level& level, const State& state) {
  return level.squares[state.spot].cell;
}

}  // namespace roomsmith::topdown
