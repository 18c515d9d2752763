// The top-down player's observation. It speaks of roles, prices and effects and never of kinds of
// tile, so a new kind needs no retraining. Its blocks, in order:
//
//     ...     the role of each tile around the player
//     .@.     for each move, and for waiting: what it would do, and what would hit the player
//     ...     for each Aim: the moves that lead there and how far it is, times the interest in it
//             the player's condition, and the nearest enemy
#pragma once

#include "agent/rows.h"
#include "agent/topdown/knowledge.h"
#include "agent/topdown/percept.h"
#include "agent/topdown/scene.h"

namespace roomsmith::topdown {

class Senses {
  static constexpr int per_cell = topdown_roles;
  static constexpr int per_move = 16;
  static constexpr int per_aim = 6;
  static constexpr int condition_inputs = 18;
  static constexpr int first_move_input = 8 * per_cell;
  static constexpr int first_aim_input = first_move_input + move_count * per_move;
  static constexpr int first_condition_input = first_aim_input + aim_count * per_aim;

 public:
  static constexpr std::string_view layout = "topdown-2";
  static constexpr int inputs = first_condition_input + condition_inputs;
  static constexpr int most_features = 9 + inputs - first_move_input;

  // The game looks the same in a mirror and after a turn.
  static std::vector<Relabeling> symmetries();

  void begin(Scene& scene, const World& world, const Persona& persona);
  // Returns the step's coaching, of which this game needs none.
  float notice(const World& world, const Events& events, Action action);
  Percept perceive(const World& world);
  void observe(const World& world, RowWriter& writer);

  Stakes stakes() const;
  bool sees_danger() const;
  bool saw_from_the_start(Cell cell) const;
  int items_seen() const;

 private:
  template <class Self, class Visit>
  static decltype(auto) with_knowledge(Self& self, Visit visit) {
    return self.scene_->small ? visit(self.small_) : visit(self.large_);
  }
  void update_view(const World& world);
  void observe_moves(const World& world, const Percept& percept, RowWriter& row) const;
  void observe_aims(const Bearings& bearings, RowWriter& row) const;
  void observe_condition(const World& world, const Percept& percept, RowWriter& row) const;

  const Scene* scene_ = nullptr;
  float caution_ = 0;
  Interests interests_{};
  Threats threats_;
  Grid<Role> looks_;  // the scene's, less what is used up
  Knowledge<SmallCellSet> small_;
  Knowledge<CellSet> large_;
};

}  // namespace roomsmith::topdown
