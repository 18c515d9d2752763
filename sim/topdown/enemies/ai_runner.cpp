#include "sim/topdown/enemies/ai_runner.h"

#include <algorithm>

#include "sim/topdown/enemies/enemy_turn.h"

namespace roomsmith::topdown {
namespace {

// An action may add an enemy and so reallocate the list. No reference into the list may be held
// across an action.
EnemyActionStatus perform(EnemyTurn& turn, int action, int slot) {
  uint8_t progress = turn.self().progress[slot];
  const EnemyActionStatus result = turn.perform(action, progress);
  turn.self().progress[slot] = progress;
  return result;
}

// Timers count down at the start of a turn, so `turns + 1` blocks the next `turns` turns.
void cool_down(EnemyTurn& turn, int timer, int turns) {
  turn.self().timers[timer] = static_cast<uint8_t>(turns + 1);
}

void run_machine(EnemyTurn& turn) {
  const std::vector<StateMachineState>& states = turn.ai().states;
  for (uint64_t entered = 0;;) {
    const auto is_taken = [&](const StateTransition& transition) {
      const StateMachineState& next = states[transition.to];
      return transition.to != turn.self().state && (entered >> transition.to & 1) == 0 &&
             (next.cooldown == 0 || turn.self().timers[next.timer] == 0) &&
             turn.holds(transition.condition);
    };
    const std::vector<StateTransition>& transitions = states[turn.self().state].transitions;
    const auto taken = std::ranges::find_if(transitions, is_taken);
    if (taken == transitions.end()) break;
    entered |= uint64_t{1} << taken->to;
    turn.self().state = static_cast<uint8_t>(taken->to);
    turn.self().progress[0] = 0;
    turn.self().done = false;
  }
  const StateMachineState& state = states[turn.self().state];
  const bool done = perform(turn, state.action, 0) != EnemyActionStatus::running;
  turn.self().done = done;
  if (state.cooldown > 0) cool_down(turn, state.timer, state.cooldown);
}

class BehaviorTreeRunner {
 public:
  explicit BehaviorTreeRunner(EnemyTurn& turn) : turn_(turn), nodes_(turn.ai().nodes) {}

  EnemyActionStatus tick(int index) {
    const EnemyActionStatus result = evaluate(index);
    if (result != EnemyActionStatus::running)
      forget(nodes_[index].first_slot, nodes_[index].end_slot);
    return result;
  }

 private:
  using Kind = BehaviorTreeNode::Kind;

  uint8_t& slot(int index) { return turn_.self().progress[nodes_[index].first_slot]; }
  void forget(int from, int to) { std::fill_n(turn_.self().progress.begin() + from, to - from, 0); }

  EnemyActionStatus evaluate(int index) {
    const BehaviorTreeNode& node = nodes_[index];
    switch (node.kind) {
      case Kind::sequence:
        return sequence(index);
      case Kind::selector:
        return selector(index);
      case Kind::parallel:
        return parallel(index);
      case Kind::repeat:
        return repeat(index);
      case Kind::cooldown:
        return cooldown(index);
      case Kind::condition:
        return turn_.holds(node.index) ? EnemyActionStatus::succeeded : EnemyActionStatus::failed;
      case Kind::action: {
        if (node.end_slot > node.first_slot) return perform(turn_, node.index, node.first_slot);
        uint8_t progress = 0;
        return turn_.perform(node.index, progress);
      }
      case Kind::invert:
      case Kind::always_succeed:
        break;
    }
    const EnemyActionStatus result = tick(index + 1);
    if (result == EnemyActionStatus::running) return result;
    return node.kind == Kind::invert && result == EnemyActionStatus::succeeded
               ? EnemyActionStatus::failed
               : EnemyActionStatus::succeeded;
  }

  EnemyActionStatus sequence(int index) {
    const int before = turn_.actions_done();
    int number = 0;
    for (int child = index + 1; child < nodes_[index].end; child = nodes_[child].end, ++number) {
      if (number < slot(index)) continue;
      slot(index) = static_cast<uint8_t>(number);
      // A sequence waits a turn between actions, unless the enemy is dying and has no next turn.
      if (turn_.actions_done() > before && turn_.self().health > 0)
        return EnemyActionStatus::running;
      if (const EnemyActionStatus result = tick(child); result != EnemyActionStatus::succeeded)
        return result;
    }
    return EnemyActionStatus::succeeded;
  }

  EnemyActionStatus selector(int index) {
    const int before = turn_.actions_done();
    for (int child = index + 1; child < nodes_[index].end; child = nodes_[child].end) {
      const EnemyActionStatus result = tick(child);
      if (result == EnemyActionStatus::failed && turn_.actions_done() == before) continue;
      forget(nodes_[child].end_slot, nodes_[index].end_slot);
      return result;
    }
    return EnemyActionStatus::failed;
  }

  EnemyActionStatus parallel(int index) {
    EnemyActionStatus result = EnemyActionStatus::succeeded;
    for (int child = index + 1; child < nodes_[index].end && result != EnemyActionStatus::failed;
         child = nodes_[child].end) {
      result = tick(child);
    }
    return result;
  }

  EnemyActionStatus repeat(int index) {
    const EnemyActionStatus result = tick(index + 1);
    if (result != EnemyActionStatus::succeeded) return result;
    return nodes_[index].count > 0 && ++slot(index) == nodes_[index].count
               ? result
               : EnemyActionStatus::running;
  }

  EnemyActionStatus cooldown(int index) {
    const BehaviorTreeNode& node = nodes_[index];
    const bool is_under_way = slot(index) != 0;
    if (!is_under_way && turn_.self().timers[node.index] > 0) return EnemyActionStatus::failed;
    const EnemyActionStatus result = tick(index + 1);
    if (result == EnemyActionStatus::failed) return result;
    slot(index) = 1;
    cool_down(turn_, node.index, node.count);
    return result;
  }

  EnemyTurn& turn_;
  const std::vector<BehaviorTreeNode>& nodes_;
};

}  // namespace

void think(const CombatLevel& level, CombatState& world, int enemy, StepEvents& events) {
  const Enemy before = world.enemies[enemy];
  EnemyTurn turn(level, world, enemy, events);
  for (uint8_t& timer : turn.self().timers) timer -= timer > 0 ? 1 : 0;
  turn.self().aim_reach = 0;
  if (turn.ai().states.empty()) {
    BehaviorTreeRunner(turn).tick(0);
  } else {
    run_machine(turn);
  }
  turn.self().was_hit = false;
  turn.self().is_dozing = turn.was_self_contained() && turn.self() == before;
}

}  // namespace roomsmith::topdown
