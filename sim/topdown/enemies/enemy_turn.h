#pragma once

#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

enum class EnemyActionStatus : uint8_t { failed, succeeded, running };

// One enemy during one of its turns: what it senses (enemy_turn.cpp) and what it can do
// (enemy_actions.cpp).
class EnemyTurn {
 public:
  // Looks, listens and chooses a target.
  EnemyTurn(const CombatLevel& level, CombatState& world, int index, StepEvents& events);

  Enemy& self() const { return world_.enemies[index_]; }
  const EnemyAi& ai() const { return kind_.ai; }
  bool holds(int condition) { return grade(condition) >= 0.5; }
  // If the action fails, the turn is still free for another. `progress` counts the turns that the
  // action has run.
  EnemyActionStatus perform(int action, uint8_t& progress);
  int actions_done() const { return actions_done_; }
  // Whether the turn so far has had no target, and has depended only on the enemy's own state.
  bool was_self_contained() const { return target_ == nobody && !has_looked_around_; }

 private:
  static constexpr int the_player = -2;

  void consider(int who, Cell cell, int bonus, bool noisy);
  double grade(int index);
  double read(EnemySensor sensor);
  int summoned() const;
  // Returns the direction of the target if it is visible and in a clear, straight line within
  // range.
  std::optional<Side> line_to_target(int range) const;

  bool can_begin(const EnemyAction& action, int index);
  bool move(const EnemyAction& action);
  void finish(const EnemyAction& action, int index);
  bool is_vacant(Cell cell, bool flies) const;
  bool can_step_to(Cell cell) const;
  bool step_any(unsigned moves, Cell goal);
  bool walk_to(Cell goal);
  bool line_up(int range);
  bool flee();
  void hit(int who, const EnemyAction& action);
  void lunge(const EnemyAction& action);
  void summon(Tile tile);
  std::optional<Cell> vacancy_beside() const;

  const CombatLevel& level_;
  CombatState& world_;
  StepEvents& events_;
  int index_;
  const CompiledEnemy& compiled_;
  const EnemyDefinition& kind_;
  int target_ = nobody;
  int target_rank_ = 0;
  int distance_ = 0;
  bool sees_ = false;
  bool hears_ = false;
  bool has_looked_around_ = false;
  int actions_done_ = 0;
};

}  // namespace roomsmith::topdown
