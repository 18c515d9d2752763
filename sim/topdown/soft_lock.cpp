#include "sim/topdown/soft_lock.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "sim/topdown/route.h"

namespace roomsmith::topdown {
namespace {

State start_of(const Level& level, int entrance) {
  State state;
  begin(level, entrance, state);
  return state;
}

}  // namespace

SoftLockSearch::SoftLockSearch(const Level& level, Budget& budget)
    : budget_(budget),
      with_damage_(level.essentials(Losses::damage)),
      harmless_(level.essentials(Losses::none)),
      real_(with_damage_, budget),
      gentle_(harmless_, budget) {}

bool SoftLockSearch::can_finish(int entrance) {
  const State start = start_of(with_damage_, entrance);
  return gentle_.can_finish(start) && real_.can_finish(start);
}

bool SoftLockSearch::is_hopeless(const State& state) {
  return !gentle_.can_finish(state) && !budget_.exhausted();
}

bool SoftLockSearch::was_fatal_price(const State& before, const Leap& leap) {
  return leap.events.paid && !real_.can_finish(leap.state) && real_.can_finish(before) &&
         !budget_.exhausted();
}

template <class Strands>
bool SoftLockSearch::any_leap(Leaps& walker, int entrance, bool may_be_hurt, Strands strands) {
  std::unordered_set<State, StateHash> seen;
  std::deque<State> waiting{start_of(walker.level(), entrance)};
  for (; !waiting.empty() && !budget_.exhausted(); waiting.pop_front()) {
    State& state = waiting.front();
    walker.settle(state);
    if (!seen.insert(state).second) continue;
    const std::vector<Leap> leaps = walker.leaps(state);
    const auto leaves = [](const Leap& leap) { return leap.state.status == Status::finished; };
    // With an open exit in walking reach, whatever is bought next leaves it so.
    if (walker.reversible() && std::ranges::any_of(leaps, leaves)) continue;
    for (const Leap& leap : leaps) {
      if (leaves(leap) || (leap.events.damage > 0 && !may_be_hurt)) continue;
      if (strands(state, leap)) return true;
      waiting.push_back(leap.state);
    }
  }
  return false;
}

bool SoftLockSearch::can_strand(int entrance) {
  if (!with_damage_.has([](const Behavior& tile) { return tile.priced || tile.teleports; })) {
    return false;
  }
  const auto hopeless = [&](const State&, const Leap& leap) { return is_hopeless(leap.state); };
  const auto fatal = [&](const State& from, const Leap& leap) {
    return was_fatal_price(from, leap);
  };
  // The harmless game is far smaller, and what it does not find the real one cannot.
  const bool suspected = any_leap(gentle_, entrance, true, hopeless);
  if (!with_damage_.has([](const Behavior& tile) { return tile.hurts; })) return suspected;
  return any_leap(real_, entrance, false, fatal) ||
         (suspected && any_leap(real_, entrance, true, hopeless));
}

std::optional<std::vector<Side>> SoftLockSearch::stranding_moves(int entrance) {
  Trail trail;
  std::vector<bool> was_hurt{false};
  std::array<std::unordered_set<State, StateHash>, 2> seen;
  trail.add(start_of(with_damage_, entrance), Trail::root, Side::north);
  for (int node = 0; node < trail.size() && !budget_.exhausted(); ++node) {
    for (const Side move : all_sides) {
      Leap leap{trail[node], {}};
      leap.events = step(with_damage_, leap.state, move);
      if (leap.events.bumped || leap.state.status != Status::playing) continue;
      const bool hurt = was_hurt[node] || leap.events.damage > 0;
      const bool fatal = !hurt && was_fatal_price(trail[node], leap);
      if (!fatal && !seen[hurt ? 1 : 0].insert(leap.state).second) continue;
      budget_.spend(step_cost);
      was_hurt.push_back(hurt);
      const bool may_have_stranded =
          leap.events.paid || !gentle_.reversible() || leap.state.pockets != trail[node].pockets;
      const int reached = trail.add(leap.state, node, move);
      if (fatal || (may_have_stranded && is_hopeless(leap.state))) return trail.moves_to(reached);
    }
  }
  return std::nullopt;
}

}  // namespace roomsmith::topdown
