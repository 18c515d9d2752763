// The top-down game with its enemies. A turn goes:
//
//   1. The player moves or waits. Moving into an enemy attacks it for one health, and the player
//      stays put. Moving into a friend swaps their places.
//   2. Shots fly. They cross pits, and stop at a wall, a gate, a door or an opponent.
//   3. Each enemy acts as often as its speed allows, in reading order of where they started.
//
// An enemy at health 0 has one last turn at once, in which it can only summon or die.
#pragma once

#include "sim/topdown/combat_state.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

// A turn's action is the number of a Move, or `wait_move`.
constexpr int wait_move = all_moves.size();
constexpr int move_count = wait_move + 1;

StepEvents begin_combat(const CombatLevel& level, int entrance, Seed seed, CombatState& world);
StepEvents take_turn(const CombatLevel& level, CombatState& world, int move);

Enemy fresh_enemy(const CombatLevel& level, Tile tile, Cell cell);
int roll(DamageRange damage, Random& random);
void hurt_player(const CombatLevel& level, CombatState& world, int resource, int damage,
                 StepEvents& events);
void wound(const CombatLevel& level, CombatState& world, int enemy, int damage, StepEvents& events);

bool stops_shots(const CombatLevel& level, const CombatState& world, Cell cell);
// Damages the shooter's opponent in the shot's cell. Returns false if there is none.
bool land_shot(const CombatLevel& level, CombatState& world, const Shot& shot, StepEvents& events);

}  // namespace roomsmith::topdown
