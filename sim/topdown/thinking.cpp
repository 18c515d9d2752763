#include "sim/topdown/thinking.h"

#include <algorithm>

#include "sim/topdown/actor.h"

namespace roomsmith::topdown {
namespace {

// A deed may add an enemy and so move the list: no reference into it is held across one.
Result perform(Actor& actor, int deed, int slot) {
  uint8_t progress = actor.self().progress[slot];
  const Result result = actor.perform(deed, progress);
  actor.self().progress[slot] = progress;
  return result;
}

// Timers run down as a turn begins, so this blocks the next `turns` of them.
void cool_down(Actor& actor, int timer, int turns) {
  actor.self().timers[timer] = static_cast<uint8_t>(turns + 1);
}

void run_machine(Actor& actor) {
  const std::vector<MachineState>& states = actor.mind().states;
  for (uint64_t entered = 0;;) {
    const auto is_taken = [&](const Transition& transition) {
      const MachineState& next = states[transition.to];
      return transition.to != actor.self().state && (entered >> transition.to & 1) == 0 &&
             (next.cooldown == 0 || actor.self().timers[next.timer] == 0) &&
             actor.holds(transition.condition);
    };
    const std::vector<Transition>& transitions = states[actor.self().state].transitions;
    const auto taken = std::ranges::find_if(transitions, is_taken);
    if (taken == transitions.end()) break;
    entered |= uint64_t{1} << taken->to;
    actor.self().state = static_cast<uint8_t>(taken->to);
    actor.self().progress[0] = 0;
    actor.self().done = false;
  }
  const MachineState& state = states[actor.self().state];
  const bool done = perform(actor, state.deed, 0) != Result::running;
  actor.self().done = done;
  if (state.cooldown > 0) cool_down(actor, state.timer, state.cooldown);
}

class Tree {
 public:
  explicit Tree(Actor& actor) : actor_(actor), nodes_(actor.mind().nodes) {}

  Result tick(int index) {
    const Result result = evaluate(index);
    if (result != Result::running) forget(nodes_[index].first_slot, nodes_[index].end_slot);
    return result;
  }

 private:
  using Kind = TreeNode::Kind;

  uint8_t& slot(int index) { return actor_.self().progress[nodes_[index].first_slot]; }
  void forget(int from, int to) {
    std::fill_n(actor_.self().progress.begin() + from, to - from, 0);
  }

  Result evaluate(int index) {
    const TreeNode& node = nodes_[index];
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
        return actor_.holds(node.index) ? Result::succeeded : Result::failed;
      case Kind::deed: {
        if (node.end_slot > node.first_slot) return perform(actor_, node.index, node.first_slot);
        uint8_t progress = 0;
        return actor_.perform(node.index, progress);
      }
      case Kind::invert:
      case Kind::always_succeed:
        break;
    }
    const Result result = tick(index + 1);
    if (result == Result::running) return result;
    return node.kind == Kind::invert && result == Result::succeeded ? Result::failed
                                                                    : Result::succeeded;
  }

  Result sequence(int index) {
    const int before = actor_.deeds_done();
    int number = 0;
    for (int child = index + 1; child < nodes_[index].end; child = nodes_[child].end, ++number) {
      if (number < slot(index)) continue;
      slot(index) = static_cast<uint8_t>(number);
      // The dying have no next turn to wait for.
      if (actor_.deeds_done() > before && actor_.self().health > 0) return Result::running;
      if (const Result result = tick(child); result != Result::succeeded) return result;
    }
    return Result::succeeded;
  }

  Result selector(int index) {
    const int before = actor_.deeds_done();
    for (int child = index + 1; child < nodes_[index].end; child = nodes_[child].end) {
      const Result result = tick(child);
      if (result == Result::failed && actor_.deeds_done() == before) continue;
      forget(nodes_[child].end_slot, nodes_[index].end_slot);
      return result;
    }
    return Result::failed;
  }

  Result parallel(int index) {
    Result result = Result::succeeded;
    for (int child = index + 1; child < nodes_[index].end && result != Result::failed;
         child = nodes_[child].end) {
      result = tick(child);
    }
    return result;
  }

  Result repeat(int index) {
    const Result result = tick(index + 1);
    if (result != Result::succeeded) return result;
    return nodes_[index].count > 0 && ++slot(index) == nodes_[index].count ? result
                                                                           : Result::running;
  }

  Result cooldown(int index) {
    const TreeNode& node = nodes_[index];
    const bool is_under_way = slot(index) != 0;
    if (!is_under_way && actor_.self().timers[node.index] > 0) return Result::failed;
    const Result result = tick(index + 1);
    if (result == Result::failed) return result;
    slot(index) = 1;
    cool_down(actor_, node.index, node.count);
    return result;
  }

  Actor& actor_;
  const std::vector<TreeNode>& nodes_;
};

}  // namespace

void think(const Field& field, World& world, int enemy, Events& events) {
  Actor actor(field, world, enemy, events);
  for (uint8_t& timer : actor.self().timers) timer -= timer > 0 ? 1 : 0;
  actor.self().aim_reach = 0;
  if (actor.mind().states.empty()) {
    Tree(actor).tick(0);
  } else {
    run_machine(actor);
  }
  actor.self().was_hit = false;
}

}  // namespace roomsmith::topdown
