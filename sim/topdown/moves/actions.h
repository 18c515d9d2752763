// What a player can do in one turn. Recordings and trained agents rely on these numbers and
// letters, so a new action goes at the end.
#pragma once

#include "core/grid/grid.h"

namespace roomsmith::topdown {

// The first four actions are the straight moves, by Side.
constexpr int wait_move = 4;
constexpr int move_count = 5;  // the actions that every game has
constexpr int first_diagonal = 5;
constexpr int first_shot = 9;
constexpr int restart_action = 13;
constexpr int action_count = 14;

// A diagonal's letter is its key on a number pad.
constexpr std::string_view letters_of_actions = "nesw.9317NESWr";
constexpr std::array<std::string_view, action_count> action_names{
    "north",      "east",        "south",      "west",       "wait",
    "north-east", "south-east",  "south-west", "north-west", "shoot north",
    "shoot east", "shoot south", "shoot west", "restart"};

constexpr bool is_straight(int action) { return action < wait_move; }
constexpr bool is_diagonal(int action) { return action >= first_diagonal && action < first_shot; }
constexpr bool is_shot(int action) { return action >= first_shot && action < restart_action; }

// The direction of a move or a shot.
constexpr Cell heading_of(int action) {
  if (is_diagonal(action)) return ring_of_eight[2 * (action - first_diagonal) + 1];
  return compass[is_shot(action) ? action - first_shot : action];
}

constexpr std::array<int, 8> walking_actions{0, 1, 2, 3, 5, 6, 7, 8};

}  // namespace roomsmith::topdown
