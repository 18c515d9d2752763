#include "tests/support/brute_force/platformer_agreement.h"

#include <algorithm>
#include <deque>
#include <set>
#include <unordered_map>

#include "core/error.h"
#include "core/grid/grid_search.h"
#include "input/agents/recording_reader.h"
#include "sim/platformer/platformer.h"

namespace roomsmith::test {
namespace {

using platformer::PlatformerRules;
using SideViewState = platformer::State;

struct SideViewStateHash {
  size_t operator()(const SideViewState& state) const {
    uint64_t hash = state.used.hash();
    for (const int part : {state.at.x, state.at.y, state.speed.x, state.speed.y, state.clock,
                           int{state.invulnerable_steps}, int{state.holds_jump},
                           int{state.dash_steps}, int{state.can_dash}, int{state.push_steps},
                           int{state.amounts[0]}, int{state.amounts[1]}, int{state.amounts[2]}})
      hash = hash * 1'000'003 + part;
    return scramble(hash);
  }
};

// Every pair of a direction and a button, unless the level has no use for one of the two.
std::vector<Action> actions_in(const platformer::Level& level) {
  const bool dashes = level.physics.dash_speed > 0;
  std::vector<Action> actions;
  const uint8_t moves = dashes || level.has_ladders ? 9 : 3;
  const uint8_t buttons = dashes ? 3 : 2;
  for (uint8_t move = 0; move < moves; ++move) {
    for (uint8_t button = 0; button < buttons; ++button) {
      if (move < 3 || level.has_ladders || button == platformer::dash_button)
        actions.push_back({move, button});
    }
  }
  return actions;
}

// Finds every state that any inputs lead to from any start. It never merges states that differ.
class AllPlays {
 public:
  static constexpr size_t most_states = 400'000;

  explicit AllPlays(const platformer::Level& level) : level_(level) {
    const std::vector<Action> actions = actions_in(level);
    for (int start = 0; start < std::ssize(level.starts); ++start) add(after(start, ""));
    for (size_t from = 0; from < states_.size() && !is_too_large(); ++from) {
      for (const Action action : actions) {
        SideViewState next = *states_[from];
        if (next.status != PlayStatus::playing) break;
        PlatformerRules::step(level, next, action);
        const int to = add(next);
        comes_from_[to].push_back(static_cast<int>(from));
      }
    }
    finishes_ = leading_to([](PlayStatus status) { return status == PlayStatus::finished; });
    ends_ = leading_to([](PlayStatus status) { return status != PlayStatus::playing; });
  }

  bool is_too_large() const { return states_.size() > most_states; }
  bool finishes_from(int start) const { return finishes_[index_of_.at(after(start, ""))]; }
  bool has_trap() const { return std::ranges::count(ends_, false) > 0; }
  bool traps(int start, const std::string& inputs) const {
    return !ends_[index_of_.at(after(start, inputs))];
  }

  // Returns whether any play finishes in a state that passes the test.
  template <class Test>
  bool some_finish(Test test) const {
    return std::ranges::any_of(states_, [&](const SideViewState* state) {
      return state->status == PlayStatus::finished && test(*state);
    });
  }

 private:
  SideViewState after(int start, const std::string& inputs) const {
    SideViewState state;
    PlatformerRules::begin(level_, start, 0, state);
    for (const Action action : read_actions(inputs, level_.room.tiles->game(), "the inputs", ""))
      PlatformerRules::step(level_, state, action);
    return state;
  }

  int add(const SideViewState& state) {
    const auto [entry, is_new] = index_of_.try_emplace(state, static_cast<int>(states_.size()));
    if (is_new) states_.push_back(&entry->first);
    comes_from_.resize(states_.size());
    return entry->second;
  }

  std::vector<bool> leading_to(bool (*is_wanted)(PlayStatus)) const {
    std::vector<bool> leads(states_.size());
    std::vector<int> waiting;
    for (int i = 0; i < std::ssize(states_); ++i) {
      if (is_wanted(states_[i]->status)) waiting.push_back(i);
    }
    while (!waiting.empty()) {
      const int state = waiting.back();
      waiting.pop_back();
      if (leads[state]) continue;
      leads[state] = true;
      waiting.insert(waiting.end(), comes_from_[state].begin(), comes_from_[state].end());
    }
    return leads;
  }

  const platformer::Level& level_;
  std::unordered_map<SideViewState, int, SideViewStateHash> index_of_;
  std::vector<const SideViewState*> states_;
  std::vector<std::vector<int>> comes_from_;
  std::vector<bool> finishes_;
  std::vector<bool> ends_;
};

// Returns whether the player's body is within one step of a cell.
bool is_beside(const platformer::Level& level, const SideViewState& state, Cell cell) {
  constexpr int tile = platformer::Physics::tile;
  const int dash = level.physics.dash_speed;
  const int slack = std::max(level.physics.run_speed, dash);
  const Cell corner{state.at.x + level.shortest_offset(cell.x * tile - state.at.x), cell.y * tile};
  // A move may end with a stop, which leaves no speed to tell where it came from.
  const int stop = level.has_moves ? std::max(dash, level.physics.climb_speed) : 0;
  return state.at.x - slack < corner.x + tile &&
         state.at.x + level.physics.width + slack > corner.x &&
         state.at.y + std::max(stop, -state.speed.y) > corner.y &&
         state.at.y - level.physics.height - std::max(stop, state.speed.y) < corner.y + tile;
}

// Returns the faults that the room really has, each written as "code x,y".
std::set<std::string> true_faults(const platformer::Level& level, const AllPlays& plays) {
  std::set<std::string> faults;
  const auto add = [&](const char* code, Cell cell) {
    faults.insert(fmt::format("{} {},{}", code, cell.x, cell.y));
  };
  for (int start = 0; start < std::ssize(level.starts); ++start) {
    if (!plays.finishes_from(start)) add("goal-unreachable", level.goals[0]);
  }
  const Room& room = level.room;
  for (const std::vector<Cell>& goal :
       connected_groups(room.where([&](Cell cell) { return room.role(cell) == TileRole::door; }))) {
    const auto ends_there = [&](const SideViewState& state) {
      return std::ranges::any_of(goal, [&](Cell cell) { return is_beside(level, state, cell); });
    };
    if (!plays.some_finish(ends_there)) add("goal-unreachable", goal[0]);
  }
  for (const Cell item : level.items) {
    if (!plays.some_finish(
            [&](const SideViewState& state) { return !is_live(level, state, item); }))
      add("item-unreachable", item);
  }
  if (plays.has_trap()) faults.insert("trap");
  return faults;
}

std::string platformer_disagreement(const Proof& proof, const platformer::Level& level,
                                    const AllPlays& plays) {
  const std::set<std::string> truth = true_faults(level, plays);
  if (proof.verdict == Verdict::proved && !truth.empty()) return "proved, but " + *truth.begin();
  for (const Fault& fault : proof.faults) {
    const auto is_real = [&] {
      if (fault.code != "trap")
        return truth.contains(fmt::format("{} {},{}", fault.code, fault.cell.x, fault.cell.y));
      const auto start = std::ranges::find(level.starts, fault.trail.at(0)) - level.starts.begin();
      return plays.traps(static_cast<int>(start), fault.inputs);
    };
    if (!is_real()) return "a false fault: " + fault.message;
  }
  return "";
}

}  // namespace

ProofAgreement compare_platformer_proofs(Room (*make_room)(Random&), int count) {
  ProofAgreement agreement;
  for (int i = 0; agreement.rooms < count; ++i) {
    Random random(derive(4, i));
    const Room room = make_room(random);
    const platformer::Level level(room);
    const AllPlays plays(level);
    if (plays.is_too_large()) {
      ++agreement.too_large;
      continue;
    }
    const Proof proof = prove(room, {20'000'000});
    agreement.add(room, proof, platformer_disagreement(proof, level, plays));
    if (proof.verdict == Verdict::unproved && true_faults(level, plays).empty())
      ++agreement.unproved_though_sound;
  }
  return agreement;
}

}  // namespace roomsmith::test
