#include "sim/topdown/leaps.h"

#include <algorithm>
#include <unordered_set>

namespace roomsmith::topdown {
namespace {

// What keeping one state costs, against one spot walked. It bounds memory as well as time.
constexpr int state_cost = 32;

bool is_reversible(const Level& level) {
  if (level.has([](const Behavior& tile) { return tile.priced && !tile.used_up; })) return false;
  if (!level.has([](const Behavior& tile) { return tile.teleports; })) return true;
  const auto is_free = [&](Spot spot) { return spot != nowhere && level.behavior(spot).free(); };
  return std::ranges::all_of(level.squares, [&](const Square& square) {
    const Behavior& tile = level.behaviors[square.tile];
    return !tile.teleports ||
           (costs_nothing(tile) && !tile.used_up && std::ranges::any_of(square.next, is_free));
  });
}

// A gain that a cap could swallow may be better left for later.
bool may_overflow(const Level& level, const Behavior& pickup) {
  for (int resource = 0; resource < level.resources; ++resource) {
    if (pickup.gain[resource] == 0) continue;
    int64_t most = level.start[resource];
    for (size_t tile = 0; tile < level.counts.size(); ++tile) {
      const Behavior& other = level.behaviors[tile];
      const int64_t times = other.used_up ? 1 : level.cap[resource] + 1;
      most += times * level.counts[tile] * other.gain[resource];
    }
    if (most > level.cap[resource]) return true;
  }
  return false;
}

}  // namespace

Leaps::Leaps(const Level& level, Budget& budget)
    : level_(level),
      budget_(budget),
      reversible_(is_reversible(level)),
      visited_in_(level.squares.size()) {
  region_.reserve(level.squares.size());
  gate_tiles_.reserve(level.behaviors.size());
  for (const Behavior& tile : level.behaviors) {
    const bool take_at_once = tile.free() && reversible_ && !may_overflow(level, tile);
    gate_tiles_.push_back(tile.has_effect() && !take_at_once ? 1 : 0);
  }
}

bool Leaps::is_gate(const State& state, Spot spot) const {
  return gate_tiles_[level_.squares[spot].tile] && is_live(level_, state, spot);
}

void Leaps::settle(State& state) {
  ++visit_;
  region_.assign(1, state.spot);
  ways_out_.clear();
  visited_in_[state.spot] = visit_;
  // Standing on a hazard, the player cannot go both ways without stepping on it again.
  const bool on_gate = is_gate(state, state.spot);
  for (size_t head = 0; head < region_.size(); ++head) {
    const Spot here = region_[head];
    for (const Side side : all_sides) {
      const Spot next = level_.squares[here].next[static_cast<size_t>(side)];
      if (next == nowhere || visited_in_[next] == visit_) continue;
      visited_in_[next] = visit_;
      if (on_gate || level_.is_door(next) || is_gate(state, next)) {
        ways_out_.emplace_back(here, side);
        continue;
      }
      Events ignored;
      arrive(level_, state, next, ignored);
      region_.push_back(next);
    }
  }
  state.spot = std::ranges::min(region_);
  budget_.spend(static_cast<int64_t>(region_.size() + state_cost * (1 + ways_out_.size() / 4)));
}

std::vector<Leap> Leaps::leaps(const State& settled) const {
  std::vector<Leap> leaps;
  for (const auto& [from, side] : ways_out_) {
    Leap leap{settled, {}};
    leap.state.spot = from;
    leap.events = step(level_, leap.state, side);
    if (!leap.events.bumped && leap.state.status != Status::dead) leaps.push_back(std::move(leap));
  }
  return leaps;
}

bool Leaps::can_finish(State state) {
  if (state.status != Status::playing) return state.status == Status::finished;
  settle(state);
  std::unordered_set<State, StateHash> seen;
  std::vector<State> waiting{state};
  const auto remember_success = [&] { return finishes_[state] = true; };
  while (!waiting.empty() && !budget_.exhausted()) {
    State next = std::move(waiting.back());
    waiting.pop_back();
    settle(next);
    if (const auto known = finishes_.find(next); known != finishes_.end()) {
      if (known->second) return remember_success();
      continue;
    }
    if (!seen.insert(next).second) continue;
    for (Leap& leap : leaps(next)) {
      if (leap.state.status == Status::finished) return remember_success();
      waiting.push_back(std::move(leap.state));
    }
  }
  if (budget_.exhausted()) return false;
  for (const State& lost : seen) finishes_[lost] = false;
  return false;
}

}  // namespace roomsmith::topdown
