// An enemy's AI, compiled into flat tables. A state machine and a behavior tree are two ways to
// arrange the same conditions and actions. Nested things lie in preorder, each with the index past
// its last descendant.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/curve.h"

namespace roomsmith {

// Drawn evenly, both ends included.
struct DamageRange {
  int least = 1;
  int most = 1;
};

enum class EnemySensor : uint8_t {
  sees,
  hears,
  remembers,
  distance,
  lined_up,
  health,
  target_health,
  was_hit,
  summoned,
  player_distance,
  done
};
constexpr std::array<std::string_view, 11> sensor_names{
    "sees",          "hears",   "remembers", "distance",        "lined_up", "health",
    "target_health", "was_hit", "summoned",  "player_distance", "done"};

// Has a grade from 0 to 1, and holds from a half up.
struct EnemyCondition {
  enum class Kind : uint8_t { range, curve, constant, all, any, negation, chance };
  Kind kind = Kind::constant;
  EnemySensor sensor = EnemySensor::sees;
  int end = 0;
  double least = 0;  // also a constant's grade
  double most = 0;
  Curve curve = {};
};

// One of an enemy's actions. A move goes on for its turns, and an attack lands on the last.
struct EnemyAction {
  enum class Kind : uint8_t {
    wait,
    wander,
    chase,
    flee,
    line_up,
    follow,
    strike,
    shoot,
    lunge,
    summon,
    die
  };
  Kind kind = Kind::wait;
  int turns = 1;
  DamageRange damage;
  int range = 1;
  int speed = 1;  // of a shot, in tiles a turn
  int push = 0;
  int most = 1;  // summoned and alive at once
  std::string tile;
};
constexpr std::array<std::string_view, 11> enemy_action_names{
    "wait",   "wander", "chase", "flee",   "line_up", "follow",
    "strike", "shoot",  "lunge", "summon", "die"};

struct StateTransition {
  int condition = 0;
  int to = 0;
};

struct StateMachineState {
  int action = 0;
  int cooldown = 0;
  int timer = 0;
  std::vector<StateTransition> transitions;  // any state's, then its groups', then its own
};

struct BehaviorTreeNode {
  enum class Kind : uint8_t {
    sequence,
    selector,
    parallel,
    invert,
    repeat,
    always_succeed,
    cooldown,
    condition,
    action
  };
  Kind kind = Kind::action;
  int end = 0;
  int index = 0;  // of its condition, action or timer
  int count = 0;  // times to repeat, 0 for no end; or turns to cool down
  // It and its descendants keep their progress in these slots; the first is its own, if it has one.
  int first_slot = 0;
  int end_slot = 0;
};

struct EnemyAi {
  // What every enemy carries in a game's state, which must stay small.
  static constexpr int most_slots = 40;
  static constexpr int most_timers = 8;
  static constexpr int most_states = 64;

  std::vector<EnemyCondition> conditions;
  std::vector<EnemyAction> actions;
  std::vector<StateMachineState> states;  // empty for a tree
  int start = 0;
  std::vector<BehaviorTreeNode> nodes;
};

}  // namespace roomsmith
