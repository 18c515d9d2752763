// An enemy's AI, compiled into flat tables. A state machine and a behavior tree are two ways to
// arrange the same conditions and actions. Nested conditions and nodes are stored in preorder, and
// the `end` of each is the index past its last descendant.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/curve.h"

namespace roomsmith {

// Damage is drawn uniformly from this range, both ends included.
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

// A condition evaluates to a grade from 0 to 1, and counts as true at 0.5 or more.
struct EnemyCondition {
  enum class Kind : uint8_t { range, curve, constant, all, any, negation, chance };
  Kind kind = Kind::constant;
  EnemySensor sensor = EnemySensor::sees;
  int end = 0;
  double least = 0;  // also a constant's grade
  double most = 0;
  Curve curve = {};
};

// One of an enemy's actions. A move repeats for `turns` turns; an attack lands on the last of them.
struct EnemyAction {
  enum class Kind : uint8_t {
    wait,
    wander,
    chase,
    flee,
    line_up,
    follow,
    go_home,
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
  int most = 1;  // how many summoned enemies may be alive at once
  std::string tile;
};
constexpr std::array<std::string_view, 12> enemy_action_names{
    "wait",    "wander", "chase", "flee",  "line_up", "follow",
    "go_home", "strike", "shoot", "lunge", "summon",  "die"};

struct StateTransition {
  int condition = 0;
  int to = 0;
};

struct StateMachineState {
  int action = 0;
  int cooldown = 0;
  int timer = 0;
  // In order of priority: the transitions from any state, those of its groups, and its own.
  std::vector<StateTransition> transitions;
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
  int count = 0;  // times to repeat (0 is forever), or turns to cool down
  // The node and its descendants keep their progress in this range of slots. The first slot is the
  // node's own, if it needs one.
  int first_slot = 0;
  int end_slot = 0;
};

struct EnemyAi {
  // These limit what each enemy stores in the game state, which must stay small.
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
