// The top-down player's observation. It encodes roles, prices and effects but never kinds of tile,
// so a new kind needs no retraining. Its blocks, in order:
//
//     ...     the role of each tile around the player
//     .@.     for each move, and for waiting: what it would do, and what would hit the player
//     ...     for each HintTarget: the moves toward it and its distance, times the interest in it
//             the player's condition, and the nearest enemy
//
// The layout for rooms with mechanics appends the same for diagonal moves and shots, the hint
// toward points, and which moves set off a mechanic. Its inputs are in mechanics_observation.cpp.
#pragma once

#include "agent/network/observation_batch.h"
#include "agent/topdown/hints/player_knowledge.h"
#include "agent/topdown/perception.h"
#include "agent/topdown/prepared_room.h"
#include "agent/topdown/thinking/thinker.h"

namespace roomsmith::topdown {

class ObservationEncoder {
 public:
  static constexpr int per_cell = static_cast<int>(TileRole::enemy) + 1;  // the roles of this game
  static constexpr int per_move = 16;
  static constexpr int per_hint = 6;
  static constexpr int condition_inputs = 18;
  static constexpr int first_move_input = 8 * per_cell;
  static constexpr int first_hint_input = first_move_input + move_count * per_move;
  static constexpr int first_condition_input = first_hint_input + hint_target_count * per_hint;

  static constexpr std::string_view layout = "topdown-2";
  static constexpr int inputs = first_condition_input + condition_inputs;
  static constexpr int most_features = 9 + inputs - first_move_input;

  // The rules are the same under all eight reflections and rotations.
  static std::vector<SymmetryPermutation> symmetries();
  static AgentInputOutputLayout with_mechanics(const AgentInputOutputLayout& first);

  void begin(PreparedTopDownRoom& prepared, const CombatState& world, const Persona& persona);
  void begin_thinking(PreparedTopDownRoom& prepared, const CombatState& world,
                      const EnvironmentSettings& settings, const Persona& persona,
                      size_t layout_number);
  // Returns the step's reward shaping, which is always 0 in this game.
  float notice(const CombatState& world, const StepEvents& events, Action action);
  PlayerPerception perceive(const CombatState& world);
  void observe(const CombatState& world, ObservationWriter& writer);
  // Call this right after `observe`.
  void observe_mechanics(const CombatState& world, int first_input, ObservationWriter& row) const;
  // A player whose thinking has shown that the room is spoiled starts it again.
  Action reconsider(const CombatState& /*world*/, Action action) const {
    return wants_restart_ ? Action{restart_action} : action;
  }

  StepRisk risk() const;
  bool sees_danger() const;
  bool saw_from_the_start(Cell cell) const;
  int items_seen() const;

 private:
  template <class Self, class Visit>
  static decltype(auto) with_knowledge(Self& self, Visit visit) {
    if (self.prepared_->small) return visit(self.small_);
    return self.prepared_->level.has_reversible_moves ? visit(self.large_) : visit(self.directed_);
  }
  void update_view(const CombatState& world);
  void update_view_of_mechanics(const CombatState& world);
  const RouteHints& with_thought(const CombatState& world, const RouteHints& unaided);
  void observe_moves(const CombatState& world, const PlayerPerception& perception,
                     ObservationWriter& row) const;
  void observe_hints(const RouteHints& route_hints, ObservationWriter& row) const;
  void observe_condition(const CombatState& world, const PlayerPerception& perception,
                         ObservationWriter& row) const;

  const PreparedTopDownRoom* prepared_ = nullptr;
  float caution_ = 0;
  HintTargetWeights interests_{};
  ThreatsByMove threats_;
  Grid<TileRole> looks_;  // a copy of PreparedTopDownRoom::looks, with used-up tiles as floor
  PlayerKnowledge<BitFloods<SmallCellSet>> small_;
  PlayerKnowledge<BitFloods<CellSet>> large_;
  PlayerKnowledge<GraphFloods> directed_;

  bool has_later_actions_ = false;  // whether the layout has more actions than the first five
  bool wants_restart_ = false;
  unsigned triggering_moves_ = 0;  // a bit for each action
  std::array<MoveThreat, restart_action - move_count> later_threats_;
  const RouteHints* last_hints_ = nullptr;
  RouteHints thought_out_;
  Thinker thinker_;
};

}  // namespace roomsmith::topdown
