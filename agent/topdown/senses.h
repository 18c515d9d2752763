// The top-down player's observation. It speaks of roles, prices and effects and never of kinds of
// tile, so a new kind needs no retraining. Its blocks, in order:
//
//       .        the role of each tile within two steps, or that it is unseen
//      ...       for each move: what stepping there would do
//     ..@..      for each Aim: the moves that lead there, and how far it is
//      ...       the player's condition
//       .
#pragma once

#include "agent/rows.h"
#include "agent/topdown/knowledge.h"

namespace roomsmith::topdown {

class Senses {
  static constexpr int window_cells = 12;
  static constexpr int per_cell = static_cast<int>(role_names.size());
  static constexpr int per_move = 9;
  static constexpr int per_aim = 7;
  static constexpr int condition_inputs = 10;
  static constexpr int first_move_input = window_cells * per_cell;
  static constexpr int first_aim_input = first_move_input + 4 * per_move;
  static constexpr int first_condition_input = first_aim_input + aim_count * per_aim;

 public:
  using Scene = topdown::Scene;

  static constexpr std::string_view layout = "topdown-1";
  static constexpr int inputs = first_condition_input + condition_inputs;
  static constexpr int most_features = window_cells + inputs - first_move_input;

  void begin(Scene& scene, const State& state) { knowledge_.begin(scene, state); }
  void notice(const State& state, const Events& events) { knowledge_.notice(state, events); }
  void observe(const State& state, const CellSet& visited, Rows& rows);

 private:
  void observe_window(const State& state, Rows& rows) const;
  void observe_moves(const State& state, const CellSet& visited, Rows& rows) const;
  void observe_condition(const State& state, const Bearings& bearings, Rows& rows) const;

  Knowledge knowledge_;
};

}  // namespace roomsmith::topdown
