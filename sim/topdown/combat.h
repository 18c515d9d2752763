// The top-down game with its enemies. A turn goes:
//
//   1. The player moves or waits. Moving into an enemy is a blow that takes one health, and the
//      player stays put; moving into a friend swaps their places.
//   2. Shots fly, over pits and until they meet a wall, a gate, a door or someone of the other
//   side.
//   3. Each enemy acts as often as its speed gives, in reading order of where they started.
//
// An enemy at health 0 has one last turn at once, in which it can only summon or die.
#pragma once

#include "sim/topdown/rules.h"
#include "sim/topdown/world.h"

namespace roomsmith::topdown {

// The first four are the Sides.
constexpr int move_count = 5;
constexpr int wait_move = 4;

Events begin_world(const Field& field, int entrance, Seed seed, World& world);
Events take_turn(const Field& field, World& world, int move);

Enemy fresh_enemy(const Field& field, Tile tile, Cell cell);
int roll(Damage damage, Random& random);
void hurt_player(const Field& field, World& world, int resource, int damage, Events& events);
void wound(const Field& field, World& world, int enemy, int damage, Events& events);

bool stops_shots(const Field& field, const World& world, Cell cell);
// Hurts whoever of the other side is where the shot is. False if nobody is.
bool land_shot(const Field& field, World& world, const Shot& shot, Events& events);

}  // namespace roomsmith::topdown
