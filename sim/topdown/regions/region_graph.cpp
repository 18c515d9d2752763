#include "sim/topdown/regions/region_graph.h"

#include <algorithm>
#include <utility>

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
      first_marks_(level.squares.size() + 1, ignores),
      region_(level.squares.size() + 1),
      ways_out_(level.squares.size() + 1) {
  gate_tiles_.reserve(level.behaviors.size());
  const bool takes_pickups = pickups == PickupPolicy::best || can_walk_back_freely_;
  for (const TileBehavior& tile : level.behaviors) {
    const bool take_at_once = takes_pickups && tile.free() && !may_be_wasted(level, tile);
    gate_tiles_.push_back(tile.has_effect() && !take_at_once ? 1 : 0);
  }
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    const TileBehavior& tile = level.behavior(spot);
    const bool is_a_gate = gate_tiles_[level.squares[spot].tile] != 0;
    first_marks_[spot + 1] = is_a_gate || level.is_door(spot) ? stops : enters;
    if (level.is_door(spot)) continue;
    if (is_a_gate && level.squares[spot].slot != no_slot) one_use_gates_.push_back(spot);
    if (!is_a_gate && (tile.used_up || tile.has_effect())) pickups_.push_back(spot);
  }
}

void RegionGraph::flood_from(CellIndex start) {
  // Local copies stay in registers, though a store of a byte might alias any member.
  uint8_t* const marks = marks_.data() + 1;
  CellIndex* const region = region_.data();
  RegionExit* const ways = ways_out_.data();
  const MoveGraph::Targets* const targets = &level_.moves.targets(0);
  size_t cells = 1;
  size_t way_count = 0;
  region[0] = start;
  marks[start] = ignores;
  for (size_t head = 0; head < cells; ++head) {
    const CellIndex here = region[head];
    const MoveGraph::Targets nexts = targets[here];
    for (const Move move : all_moves) {
      const CellIndex next = nexts[static_cast<size_t>(move)];
      const unsigned mark = std::exchange(marks[next], ignores);
      region[cells] = next;
      cells += mark & enters;
      if (mark == stops) [[unlikely]]
        ways[way_count++] = {here, move};
    }
  }
  region_size_ = cells;
  way_count_ = way_count;
}

void RegionGraph::settle(State& state) {
  if (!walks_freely(state)) return settle_step_by_step(state);
  marks_ = first_marks_;
  for (const CellIndex gate : one_use_gates_) {
    if (!is_live(level_, state, gate)) marks_[gate + 1] = enters;
  }
  const CellIndex start = state.spot;
  const bool may_reach_far_end = state.far_end != nowhere && marks_[state.far_end + 1] == enters;
  flood_from(start);
  const auto walk_to = [&](CellIndex spot) {
    StepEvents ignored;
    if (marks_[spot + 1] == ignores && spot != start) arrive(level_, state, spot, ignored);
  };
  std::ranges::for_each(pickups_, walk_to);
  if (may_reach_far_end && state.far_end != nowhere) walk_to(state.far_end);
  conclude_settling(state);
}

void RegionGraph::settle_step_by_step(State& state) {
  marks_.assign(first_marks_.size(), enters);
  marks_[nowhere + 1] = marks_[state.spot + 1] = ignores;
  region_[0] = state.spot;
  region_size_ = 1;
  way_count_ = 0;
  const bool is_confined = !walks_freely(state);
  for (size_t head = 0; head < region_size_; ++head) {
    const CellIndex here = region_[head];
    for (const Move move : all_moves) {
      const CellIndex next = level_.moves.target(here, move);
      if (std::exchange(marks_[next + 1], ignores) == ignores) continue;
      if (is_confined || level_.is_door(next) || is_gate(state, next)) {
        ways_out_[way_count_++] = {here, move};
        continue;
      }
      StepEvents ignored;
      arrive(level_, state, next, ignored);
      region_[region_size_++] = next;
    }
  }
  conclude_settling(state);
}

void RegionGraph::conclude_settling(State& state) {
  state.spot = region_[0];
  for (const CellIndex spot : region()) state.spot = std::min(state.spot, spot);
  budget_.count_expansion();
  budget_.spend(static_cast<int64_t>(region_size_ + state_cost * (1 + way_count_ / 4)));
}

bool RegionGraph::cross(const State& settled, RegionExit way, GateCrossing& crossing) const {
  crossing.state = settled;
  crossing.state.spot = way.from;
  crossing.onto = level_.moves.target(way.from, way.move);
  crossing.events = step(level_, crossing.state, way.move);
  return !crossing.events.bumped && crossing.state.status != PlayStatus::dead;
}

std::vector<GateCrossing> RegionGraph::crossings(const State& settled) const {
  std::vector<GateCrossing> crossings;
  crossings.reserve(way_count_);
  for (const RegionExit way : ways_out()) {
    if (!cross(settled, way, crossings.emplace_back())) crossings.pop_back();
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
      equivalent_gates_->spare_gates(settled, region(), std::move(gates), sought);
  std::erase_if(crossings, [&](const GateCrossing& crossing) {
    return std::ranges::binary_search(spare, crossing.onto);
  });
}

}  // namespace roomsmith::topdown
