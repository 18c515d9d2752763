#include "input/tiles/state_machine_reader.h"

#include <algorithm>
#include <map>
#include <set>

namespace roomsmith {
namespace {

class StateMachineReader {
 public:
  StateMachineReader(const JsonNode& machine, EnemyAiReader& parts)
      : machine_(machine),
        parts_(parts),
        states_(keys_of(machine["states"])),
        groups_(keys_of(machine["groups"])) {}

  void read() {
    if (states_.empty() || states_.size() > EnemyAi::most_states ||
        groups_.size() > EnemyAi::most_states) {
      throw machine_["states"].error("give it 1 to {0} states, and at most {0} groups",
                                     EnemyAi::most_states);
    }
    EnemyAi& ai = parts_.ai();
    ai.start = state_named(machine_["start"]);
    ai.states.resize(states_.size(), {0, 0, 0, read_transitions(machine_["any"])});
    // The transitions of a larger group take priority over those of a smaller one.
    std::vector<std::string> widest_first = groups_;
    std::ranges::stable_sort(widest_first, std::greater{},
                             [&](const std::string& group) { return members_of(group).size(); });
    for (const std::string& group : widest_first) {
      const std::vector<StateTransition> shared =
          read_transitions(machine_["groups"][group]["transitions"]);
      for (const int state : members_of(group)) append(ai.states[state], shared);
    }
    for (size_t i = 0; i < states_.size(); ++i) {
      const JsonNode node = machine_["states"][states_[i]];
      StateMachineState& state = ai.states[i];
      state.action = parts_.add_action(node["do"]);
      state.cooldown = node["cooldown"].integer_or(0);
      if (state.cooldown > 0) state.timer = parts_.add_timer(node["cooldown"]);
      append(state, read_transitions(node["transitions"]));
    }
  }

 private:
  static void append(StateMachineState& state, const std::vector<StateTransition>& transitions) {
    state.transitions.insert(state.transitions.end(), transitions.begin(), transitions.end());
  }

  int state_named(const JsonNode& name) const {
    const auto found = std::ranges::find(states_, name.text());
    if (found != states_.end()) return static_cast<int>(found - states_.begin());
    throw name.error("there is no state \"{}\"; {}", name.text(), suggest(name.text(), states_));
  }

  std::vector<StateTransition> read_transitions(const JsonNode& list) {
    std::vector<StateTransition> transitions;
    for (const JsonNode& node : list.elements())
      transitions.push_back({parts_.add_condition(node["if"]), state_named(node["to"])});
    return transitions;
  }

  const std::set<int>& members_of(const std::string& group) {
    if (members_.contains(group)) return members_[group];
    std::set<int> members;
    opened_.insert(group);
    for (const JsonNode& name : machine_["groups"][group]["states"].elements()) {
      if (std::ranges::count(states_, name.text()) > 0 ||
          std::ranges::count(groups_, name.text()) == 0) {
        members.insert(state_named(name));
      } else if (opened_.contains(name.text()) && !members_.contains(name.text())) {
        throw name.error("the group \"{}\" includes itself; break the circle", name.text());
      } else {
        const std::set<int>& inner = members_of(name.text());
        members.insert(inner.begin(), inner.end());
      }
    }
    return members_[group] = members;
  }

  const JsonNode& machine_;
  EnemyAiReader& parts_;
  std::vector<std::string> states_;
  std::vector<std::string> groups_;
  std::set<std::string> opened_;
  std::map<std::string, std::set<int>> members_;
};

}  // namespace

void read_machine(const JsonNode& machine, EnemyAiReader& parts) {
  StateMachineReader(machine, parts).read();
}

}  // namespace roomsmith
