#pragma once

#include "agent/topdown/hints/field_of_view.h"
#include "sim/topdown/combat_state.h"

namespace roomsmith::topdown {

// Where the player last saw each hostile enemy.
class EnemySightings {
 public:
  // The nearest visible enemy that can move or shoot.
  struct Nearest {
    Cell cell;
    int distance = 0;  // 0 when there is none
    int health = 0;
    bool is_hunting = false;
    bool shoots = false;
  };

  void begin(const CombatLevel& level) { last_seen_.assign(level.most_enemies, std::nullopt); }
  // Call this after `sight` has looked from the player's cell.
  template <class Set>
  void update(const CombatLevel& level, const CombatState& world, const FieldOfView<Set>& sight);

  // Indexed like CombatState::enemies. It is set only for enemies that can be killed.
  const std::vector<std::optional<Cell>>& last_seen() const { return last_seen_; }
  const Nearest& nearest() const { return nearest_; }
  int in_sight() const { return in_sight_; }
  int living() const { return living_; }

 private:
  std::vector<std::optional<Cell>> last_seen_;
  Nearest nearest_;
  int in_sight_ = 0;
  int living_ = 0;
};

}  // namespace roomsmith::topdown
