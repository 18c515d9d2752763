#include "sim/topdown/search/state_graph.h"

#include <algorithm>

namespace roomsmith::topdown {

int64_t cost_of_a_move(StateSpace& space) {
  const SearchLevel& level = space.level();
  const auto pieces = static_cast<int64_t>(level.blocks.size() + level.foes.size());
  return 8 + 2 * static_cast<int64_t>(space.packer().words()) + pieces + level.size.area() / 64 +
         level.slots / 16;
}

StateGraph::StateGraph(const SearchLevel& level, const Entrance& entrance, SearchBudget& budget,
                       LostStates lost_states)
    : space_(level, entrance),
      estimator_(space_),
      budget_(budget),
      lost_states_(lost_states),
      cost_of_a_move_(cost_of_a_move(space_)),
      table_(space_.packer().words()),
      defeated_(level.foes.size()),
      left_by_(level.doors.size()) {
  budget.spend(4 * static_cast<int64_t>(level.size.area()));
  stepped_on_.reset(level.size);
  teleporters_.reset(level.size);
  for (const LevelCell& square : level.squares) {
    if (level.behaviors[square.tile].teleports) teleporters_.add(square.cell);
  }
  if (space_.start().status != PlayStatus::dead) stepped_on_.add(level.squares[entrance.spot].cell);
  for (int foe = 0; foe < std::ssize(level.foes); ++foe)
    defeated_[foe] = space_.start().defeated.has(foe) ? 1 : 0;
  start_ = number_of(space_.start());
}

StateNumber StateGraph::number_of(const SearchState& state) {
  const SearchLevel& level = space_.level();
  if (state.status == PlayStatus::dead) return StateEdge::lost;
  if (state.status == PlayStatus::finished) {
    return level.is_door(state.spot) ? StateEdge::left_by(level.squares[state.spot].door)
                                     : StateEdge::finished_by_signal;
  }
  const std::optional<int> travel = estimator_.block_travel(state);
  if (!travel && lost_states_ == LostStates::merged) return StateEdge::lost;
  const CellSet& region = space_.find_region(state);
  settled_ = state;
  settled_.spot = space_.first_spot(region);
  const auto [number, is_new] = table_.add(space_.packer().pack(settled_));
  if (!is_new) return number;
  int cells = 0;
  for (int i = 0; i < region.words(); ++i) {
    cells += std::popcount(region.word(i));
    if (space_.stands_on_plain_cell())
      stepped_on_.word(i) |= region.word(i) & ~teleporters_.word(i);
  }
  budget_.spend(cells / 8);
  nodes_.push_back({.estimate = estimator_.estimate(space_, settled_, travel.value_or(0)),
                    .region_size = static_cast<uint16_t>(std::min(cells, 0xffff)),
                    .is_lost = !travel,
                    .is_at_entrance = space_.contains(region, space_.entrance().spot)});
  last_reached_from_.push_back(StateEdge::lost);
  return number;
}

std::span<const StateEdge> StateGraph::edges(StateNumber state) {
  if (nodes_[state].first_edge < 0) expand(state);
  return std::span(edges_).subspan(nodes_[state].first_edge, nodes_[state].edge_count);
}

StateEdge StateGraph::edge_for(MacroMove move) {
  const SearchLevel& level = space_.level();
  child_ = parent_;
  const StepEvents events = space_.apply(child_, move);
  StateEdge edge{StateEdge::lost, static_cast<uint16_t>(move.from), static_cast<int16_t>(move.foe),
                 static_cast<uint8_t>(move.action)};
  if (child_.status == PlayStatus::dead) return edge;
  edge.pays = events.paid;
  edge.hurts = events.damage > 0;
  edge.gains = !events.paid && !events.on_hazard && child_.amounts != parent_.amounts;
  edge.pushes = space_.context().pushed;
  for (const CellIndex spot : space_.context().trail) {
    // A ride may come back over the cell that it began on, which has changed by then.
    const TileBehavior& drawn = level.behavior(spot);
    const bool has_changed =
        !is_live(level, parent_, spot) || (spot == move.from && drawn.mechanics.becomes);
    if (!drawn.teleports || !has_changed) stepped_on_.add(level.squares[spot].cell);
  }
  budget_.spend(static_cast<int64_t>(space_.context().trail.size()));
  for (int foe = 0; foe < std::ssize(level.foes) && events.kills > 0; ++foe)
    defeated_[foe] |= child_.defeated.has(foe) ? 1 : 0;
  if (level.is_door(child_.spot)) left_by_[level.squares[child_.spot].door] = 1;
  edge.to = number_of(child_);
  return edge;
}

void StateGraph::expand(StateNumber number) {
  budget_.count_expansion();
  unpack(number, parent_);
  space_.find_region(parent_);
  const size_t first = edges_.size();
  for (const MacroMove move : space_.macro_moves(parent_)) {
    if (!budget_.spend(cost_of_a_move_)) break;
    const StateEdge edge = edge_for(move);
    if (child_.status == PlayStatus::dead || edge.to == number) continue;
    const auto does_the_same = [&](const StateEdge& other) {
      return other.to == edge.to && other.pays == edge.pays && other.hurts == edge.hurts;
    };
    const bool may_repeat =
        edge.to < 0 || std::exchange(last_reached_from_[edge.to], number) == number;
    if (!may_repeat ||
        std::none_of(edges_.begin() + static_cast<ptrdiff_t>(first), edges_.end(), does_the_same))
      edges_.push_back(edge);
  }
  nodes_[number].first_edge = static_cast<int>(first);
  nodes_[number].edge_count = static_cast<int>(edges_.size() - first);
}

MacroMove StateGraph::nearest_move_to(SearchState& state, StateNumber next) {
  space_.find_region(state);
  space_.measure_walks(state);
  std::vector<MacroMove> moves = space_.macro_moves(state);
  std::ranges::stable_sort(moves, {}, [&](MacroMove move) { return space_.steps_to(move.from); });
  for (const MacroMove move : moves) {
    child_ = state;
    space_.apply(child_, move);
    if (child_.status != PlayStatus::dead && number_of(child_) == next) return move;
  }
  return {};
}

std::vector<MacroMove> StateGraph::steps_along(SearchState state,
                                               std::span<const StateNumber> path) {
  std::vector<MacroMove> steps;
  for (const StateNumber next : path.subspan(1)) {
    const MacroMove move = nearest_move_to(state, next);
    std::ranges::copy(space_.walk_to(move.from), std::back_inserter(steps));
    steps.push_back(move);
    space_.apply(state, move);
  }
  return steps;
}

}  // namespace roomsmith::topdown
