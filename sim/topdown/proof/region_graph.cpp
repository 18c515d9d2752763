#include "sim/topdown/proof/region_graph.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

// The budget cost of storing one state, where walking one cell costs 1. This makes the budget limit
// memory as well as time.
constexpr int state_cost = 32;

bool has_a_way_back(const Level& level) {
  if (level.has([](const TileBehavior& tile) { return tile.priced && !tile.used_up; }))
    return false;
  if (!level.has([](const TileBehavior& tile) { return tile.teleports; })) return true;
  // To get back, the player cycles through all the teleporters of a kind, stepping off each and on
  // again. So each needs bare floor next to it.
  const auto is_bare = [&](CellIndex spot) {
    return spot != nowhere && level.behavior(spot).free() && !level.behavior(spot).gains;
  };
  return std::ranges::all_of(level.squares, [&](const LevelCell& square) {
    const TileBehavior& tile = level.behaviors[square.tile];
    return !tile.teleports ||
           (costs_nothing(tile) && !tile.used_up &&
            std::ranges::any_of(level.moves.targets(level.size.index(square.cell)), is_bare));
  });
}

bool is_stolen(const Level& level, int resource) {
  return !level.vital[resource] &&
         level.has([&](const TileBehavior& tile) { return tile.hurt[resource] > 0; });
}

bool has_thieves(const Level& level) {
  for (int resource = 0; resource < level.resources; ++resource) {
    if (is_stolen(level, resource)) return true;
  }
  return false;
}

// A pickup may be better left for later if its gain could exceed the cap or be stolen.
bool may_be_wasted(const Level& level, const TileBehavior& pickup) {
  for (int resource = 0; resource < level.resources; ++resource) {
    if (pickup.gain[resource] == 0) continue;
    int64_t most = level.start[resource];
    for (size_t tile = 0; tile < level.counts.size(); ++tile) {
      const TileBehavior& other = level.behaviors[tile];
      const int64_t times = other.used_up ? 1 : level.cap[resource] + 1;
      most += times * level.counts[tile] * other.gain[resource];
    }
    if (most > level.cap[resource] || is_stolen(level, resource)) return true;
  }
  return false;
}

}  // namespace

RegionGraph::RegionGraph(const Level& level, SearchBudget& budget, PickupPolicy pickups)
    : level_(level),
      budget_(budget),
      can_walk_back_(has_a_way_back(level)),
      can_walk_back_freely_(can_walk_back_ && !has_thieves(level)),
      visited_in_(level.squares.size()) {
  region_.reserve(level.squares.size());
  gate_tiles_.reserve(level.behaviors.size());
  const bool takes_pickups = pickups == PickupPolicy::best || can_walk_back_freely_;
  for (const TileBehavior& tile : level.behaviors) {
    const bool take_at_once = takes_pickups && tile.free() && !may_be_wasted(level, tile);
    gate_tiles_.push_back(tile.has_effect() && !take_at_once ? 1 : 0);
  }
}

void RegionGraph::settle(State& state) {
  ++visit_;
  region_.assign(1, state.spot);
  ways_out_.clear();
  visited_in_[state.spot] = visit_;
  const bool is_confined = !walks_freely(state);
  for (size_t head = 0; head < region_.size(); ++head) {
    const CellIndex here = region_[head];
    for (const Move move : all_moves) {
      const CellIndex next = level_.moves.target(here, move);
      if (next == nowhere || visited_in_[next] == visit_) continue;
      visited_in_[next] = visit_;
      if (is_confined || level_.is_door(next) || is_gate(state, next)) {
        ways_out_.emplace_back(here, move);
        continue;
      }
      StepEvents ignored;
      arrive(level_, state, next, ignored);
      region_.push_back(next);
    }
  }
  state.spot = std::ranges::min(region_);
  budget_.count_expansion();
  budget_.spend(static_cast<int64_t>(region_.size() + state_cost * (1 + ways_out_.size() / 4)));
}

std::vector<GateCrossing> RegionGraph::crossings(const State& settled) const {
  std::vector<GateCrossing> crossings;
  for (const auto& [from, move] : ways_out_) {
    GateCrossing crossing{settled, {}, level_.moves.target(from, move)};
    crossing.state.spot = from;
    crossing.events = step(level_, crossing.state, move);
    if (!crossing.events.bumped && crossing.state.status != PlayStatus::dead)
      crossings.push_back(std::move(crossing));
  }
  return crossings;
}

void RegionGraph::drop_equivalent(const State& settled, std::vector<GateCrossing>& crossings,
                                  std::span<const CellIndex> sought) {
  std::vector<CellIndex> gates;
  for (const GateCrossing& crossing : crossings) {
    if (!level_.is_door(crossing.onto)) gates.push_back(crossing.onto);
  }
  // Two gates are only equivalent if the player can walk from one to the other.
  if (gates.size() < 2 || !walks_freely(settled)) return;
  if (!equivalent_gates_) equivalent_gates_.emplace(level_, gate_tiles_);
  const std::vector<CellIndex> spare =
      equivalent_gates_->spare_gates(settled, region_, std::move(gates), sought);
  std::erase_if(crossings, [&](const GateCrossing& crossing) {
    return std::ranges::binary_search(spare, crossing.onto);
  });
}

}  // namespace roomsmith::topdown
