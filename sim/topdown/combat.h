// The top-down game with its enemies. A turn goes:
//
//   1. The player moves or waits. Moving into an enemy attacks it for one health, and the player
//      stays put. Moving into a friend swaps their places. A shot hits the first hostile enemy in
//      its line at once.
//   2. Shots fly. They cross pits, and stop at a wall, a gate, a door or an opponent.
//   3. Each enemy acts as often as its speed allows, in reading order of where they started.
//
// An enemy at health 0 has one last turn at once, in which it can only summon or die.
#pragma once

#include "sim/topdown/combat_state.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

StepEvents begin_combat(const CombatLevel& level, int entrance, Seed seed, CombatState& world);
// An action that the game does not allow counts as a bump.
StepEvents take_turn(const CombatLevel& level, CombatState& world, int action);

// The enemy that a move would meet or a shot would hit, or `nobody`. In a level with mechanics,
// `world.context` must be up to date, as it is between turns.
int enemy_met_by(const CombatLevel& level, const CombatState& world, int action);
// A bit for each move, wait and shot that the game has.
inline unsigned actions_allowed_in(const Level& level) {
  return ((1U << move_count) - 1) | (level.has_diagonals ? 0xFU << first_diagonal : 0) |
         (level.shot_range > 0 ? 0xFU << first_shot : 0);
}
// Whether the enemy keeps the signal `cleared` off.
bool is_to_be_defeated(const CombatLevel& level, const Enemy& enemy);
bool can_restart(const CombatLevel& level, const CombatState& world);

Enemy fresh_enemy(const CombatLevel& level, Tile tile, Cell cell);
int roll(DamageRange damage, Random& random);
void hurt_player(const CombatLevel& level, CombatState& world, int resource, int damage,
                 StepEvents& events);
void wound(const CombatLevel& level, CombatState& world, int enemy, int damage, StepEvents& events);

bool stops_shots(const CombatLevel& level, const CombatState& world, Cell cell);
// Damages the shooter's opponent in the shot's cell. Returns false if there is none.
bool land_shot(const CombatLevel& level, CombatState& world, const Shot& shot, StepEvents& events);

}  // namespace roomsmith::topdown
