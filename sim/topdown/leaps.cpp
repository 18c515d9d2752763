#include "sim/topdown/leaps.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

// What keeping one state costs, against one spot walked. It bounds memory as well as time.
constexpr int state_cost = 32;

bool has_no_one_way_gate(const Level& level) {
  if (level.has([](const Behavior& tile) { return tile.priced && !tile.used_up; })) return false;
  if (!level.has([](const Behavior& tile) { return tile.teleports; })) return true;
  // The way back goes round all the teleporters of a kind, stepping off each and on again.
  const auto is_bare = [&](Spot spot) {
    return spot != nowhere && level.behavior(spot).free() && !level.behavior(spot).gains;
  };
  return std::ranges::all_of(level.squares, [&](const Square& square) {
    const Behavior& tile = level.behaviors[square.tile];
    return !tile.teleports ||
           (costs_nothing(tile) && !tile.used_up && std::ranges::any_of(square.next, is_bare));
  });
}

bool is_stolen(const Level& level, int resource) {
  return !level.vital[resource] &&
         level.has([&](const Behavior& tile) { return tile.hurt[resource] > 0; });
}

bool has_thieves(const Level& level) {
  for (int resource = 0; resource < level.resources; ++resource) {
    if (is_stolen(level, resource)) return true;
  }
  return false;
}

// A gain that a cap could swallow, or a thief take, may be better left for later.
bool may_be_wasted(const Level& level, const Behavior& pickup) {
  for (int resource = 0; resource < level.resources; ++resource) {
    if (pickup.gain[resource] == 0) continue;
    int64_t most = level.start[resource];
    for (size_t tile = 0; tile < level.counts.size(); ++tile) {
      const Behavior& other = level.behaviors[tile];
      const int64_t times = other.used_up ? 1 : level.cap[resource] + 1;
      most += times * level.counts[tile] * other.gain[resource];
    }
    if (most > level.cap[resource] || is_stolen(level, resource)) return true;
  }
  return false;
}

}  // namespace

Leaps::Leaps(const Level& level, Budget& budget, Play play)
    : level_(level),
      budget_(budget),
      can_walk_back_(has_no_one_way_gate(level)),
      can_walk_back_freely_(can_walk_back_ && !has_thieves(level)),
      visited_in_(level.squares.size()) {
  region_.reserve(level.squares.size());
  gate_tiles_.reserve(level.behaviors.size());
  const bool takes_pickups = play == Play::best || can_walk_back_freely_;
  for (const Behavior& tile : level.behaviors) {
    const bool take_at_once = takes_pickups && tile.free() && !may_be_wasted(level, tile);
    gate_tiles_.push_back(tile.has_effect() && !take_at_once ? 1 : 0);
  }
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
    Leap leap{settled, {}, level_.squares[from].next[static_cast<size_t>(side)]};
    leap.state.spot = from;
    leap.events = step(level_, leap.state, side);
    if (!leap.events.bumped && leap.state.status != Status::dead) leaps.push_back(std::move(leap));
  }
  return leaps;
}

void Leaps::drop_twins(const State& settled, std::vector<Leap>& leaps,
                       std::span<const Spot> sought) {
  std::vector<Spot> gates;
  for (const Leap& leap : leaps) {
    if (!level_.is_door(leap.onto)) gates.push_back(leap.onto);
  }
  // A player who stands on a gate is not free to walk from one twin to the other.
  if (gates.size() < 2 || is_gate(settled, settled.spot)) return;
  if (!twins_) twins_.emplace(level_, gate_tiles_);
  const std::vector<Spot> spare = twins_->spare_gates(settled, region_, std::move(gates), sought);
  std::erase_if(leaps,
                [&](const Leap& leap) { return std::ranges::binary_search(spare, leap.onto); });
}

}  // namespace roomsmith::topdown
