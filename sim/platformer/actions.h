// An action is a direction and a button.
#pragma once

#include <algorithm>

#include "sim/game_rules.h"

namespace roomsmith::platformer {

enum Move : uint8_t {
  left,
  still,
  right,
  upward,
  downward,
  up_right,
  down_right,
  down_left,
  up_left
};
enum Button : uint8_t { no_button, jump_button, dash_button };

// A diagonal's letter is its key on a number pad.
constexpr std::string_view letters_of_moves = "l.rud9317";
constexpr std::string_view letters_of_actions = "l.rud9317-jx";

constexpr std::array<Cell, letters_of_moves.size()> headings{
    {{-1, 0}, {0, 0}, {1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

constexpr Cell heading_of(Action action) { return headings[action[0]]; }
constexpr Move move_toward(Cell heading) {
  return static_cast<Move>(std::ranges::find(headings, heading) - headings.begin());
}
// `way` is -1, 0 or 1.
constexpr Action steering(int way, Button button = no_button) {
  return {static_cast<uint8_t>(still + way), button};
}

constexpr Action no_input{still, no_button};

// The actions of a player who can only run and jump.
constexpr std::array<Action, 6> basic_actions{
    {{left, 0}, {still, 0}, {right, 0}, {left, 1}, {still, 1}, {right, 1}}};
// The two climbs, the two sideways dashes, and the other dashes.
constexpr std::array<Action, 10> climbs_and_dashes{{{upward, no_button},
                                                    {downward, no_button},
                                                    {left, dash_button},
                                                    {right, dash_button},
                                                    {up_left, dash_button},
                                                    {up_right, dash_button},
                                                    {upward, dash_button},
                                                    {down_left, dash_button},
                                                    {down_right, dash_button},
                                                    {downward, dash_button}}};

}  // namespace roomsmith::platformer
