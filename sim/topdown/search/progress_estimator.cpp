#include "sim/topdown/search/progress_estimator.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

constexpr size_t most_errands = 16;
constexpr int tasks_an_errand = 3;
constexpr ProgressEstimate no_route{999, 0};

bool is_barrier(const TileBehavior& tile) {
  return tile.priced || tile.ground == TileRole::pit || tile.ground == TileRole::gate;
}

}  // namespace

ProgressEstimator::ProgressEstimator(const StateSpace& space)
    : level_(space.level()), has_rides_(level_.has([](const TileBehavior& tile) {
        return tile.mechanics.slides || tile.mechanics.carries || tile.teleports;
      })) {
  const State& start = space.start();
  std::vector<CellIndex> errands;
  for (CellIndex spot = 0; spot < level_.size.area(); ++spot) {
    if (is_exit(level_, start, spot)) exits_.push_back(spot);
    if (level_.behavior(spot).teleports) teleporters_.push_back(spot);
    if (level_.behavior(spot).required || spot == start.far_end) errands.push_back(spot);
  }
  to_exit_ = routes_to(exits_);
  errands.resize(std::min(errands.size(), most_errands));
  for (const CellIndex spot : errands) errands_.push_back({spot, routes_to({spot})});
  for (Signal signal = 0; signal < limits::max_signals && !level_.plates.empty(); ++signal) {
    if (level_.waits_for(signal)) add_plates(signal);
  }
  if (!level_.blocks.empty() && plates_.empty()) add_pits(start.spot);
}

void ProgressEstimator::add_pits(CellIndex start) {
  const std::vector<ProgressEstimate>& to_goal = errands_.empty() ? to_exit_ : errands_[0].route;
  const std::vector<ProgressEstimate> to_start = routes_to({start});
  std::vector<CellIndex> pits;
  for (CellIndex spot = 0; spot < level_.size.area(); ++spot) {
    if (level_.behavior(spot).ground == TileRole::pit &&
        to_start[spot].tasks + 1 + to_goal[spot].tasks == to_goal[start].tasks)
      pits.push_back(spot);
  }
  if (!pits.empty()) to_pit_ = routes_to(pits);
}

void ProgressEstimator::add_plates(Signal signal) {
  std::vector<CellIndex> plates;
  for (const CellIndex spot : level_.plates) {
    const TileBehavior& tile = level_.behavior(spot);
    if (tile.mechanics.holds == signal && !tile.mechanics.player_holds && !tile.mechanics.becomes &&
        !tile.used_up)
      plates.push_back(spot);
  }
  if (plates.empty()) return;
  for (const CellIndex plate : plates)
    from_plates_to_exit_ = std::min(from_plates_to_exit_, least_walk_out(plate));
  const bool has_switch =
      level_.has([&](const TileBehavior& tile) { return tile.mechanics.toggles == signal; });
  const bool may_end_anywhere = level_.ends_by_signal && level_.finish != signal;
  plates_.push_back({PlateMatching(level_, plates),
                     may_end_anywhere ? std::vector<uint8_t>(level_.squares.size())
                                      : cells_cut_off_without(signal, exits_),
                     {},
                     !has_switch});
  for (const Errand& errand : errands_) {
    if (level_.behavior(errand.spot).required)
      plates_.back().is_needed_to_fetch.emplace_back(errand.spot,
                                                     cells_cut_off_without(signal, {errand.spot}));
  }
}

bool ProgressEstimator::needs(const NeededPlates& plates, const State& state) const {
  return plates.is_needed_from[state.spot] != 0 ||
         std::ranges::any_of(plates.is_needed_to_fetch, [&](const auto& errand) {
           return errand.second[state.spot] != 0 &&
                  behavior_at(level_, state, errand.first).required;
         });
}

std::vector<uint8_t> ProgressEstimator::cells_cut_off_without(
    Signal signal, const std::vector<CellIndex>& goals) const {
  std::vector<uint8_t> is_shut_in(level_.squares.size(), 1);
  std::vector<CellIndex> queue;
  const auto reach = [&](CellIndex spot) {
    if (!may_be_entered(level_, spot) || std::exchange(is_shut_in[spot], 0) == 0) return;
    // A player who stands in a shut gate can walk out, but nobody gets through it.
    const TileBehavior& tile = level_.behavior(spot);
    if (tile.mechanics.opens_when != signal || tile.mechanics.opens_when_off ||
        tile.mechanics.becomes || tile.used_up || tile.teleports)
      queue.push_back(spot);
  };
  std::ranges::for_each(goals, reach);
  for (bool has_teleported = false; !queue.empty();) {
    const CellIndex spot = queue.back();
    queue.pop_back();
    for (const Cell step : compass) reach(level_.neighbor(spot, step));
    if (level_.behavior(spot).teleports && !std::exchange(has_teleported, true))
      std::ranges::for_each(teleporters_, reach);
  }
  return is_shut_in;
}

// Searches breadth first, and takes up the cells behind a barrier only when all others are done.
std::vector<ProgressEstimate> ProgressEstimator::routes_to(
    const std::vector<CellIndex>& targets) const {
  std::vector<ProgressEstimate> routes(level_.squares.size(),
                                       targets.empty() ? ProgressEstimate{} : no_route);
  std::vector<CellIndex> queue = targets;
  std::vector<CellIndex> barriers;
  for (const CellIndex target : targets) routes[target] = {};
  bool has_teleported = false;
  for (size_t head = 0; head < queue.size(); ++head) {
    const CellIndex to = queue[head];
    const ProgressEstimate onward{routes[to].tasks + (is_barrier(level_.behavior(to)) ? 1 : 0),
                                  routes[to].walk + 1};
    const auto reach = [&](CellIndex from) {
      if (!may_be_entered(level_, from) || level_.is_door(from) || routes[from] <= onward) return;
      routes[from] = onward;
      (is_barrier(level_.behavior(from)) ? barriers : queue).push_back(from);
    };
    for (const Cell step : compass) reach(level_.neighbor(to, step));
    if (level_.behavior(to).teleports && !std::exchange(has_teleported, true))
      std::ranges::for_each(teleporters_, reach);
    if (head + 1 < queue.size()) continue;
    queue.insert(queue.end(), barriers.begin(), barriers.end());
    barriers.clear();
  }
  return routes;
}

std::optional<int> ProgressEstimator::block_travel(const State& state) {
  int total = 0;
  for (NeededPlates& plates : plates_) {
    if (!plates.is_only_setter || !needs(plates, state)) continue;
    const std::optional<int> travel = plates.matching.least_travel(state);
    if (!travel) return std::nullopt;
    total += *travel;
  }
  return total;
}

ProgressEstimate ProgressEstimator::estimate(StateSpace& space, const SearchState& state,
                                             int block_travel) const {
  ProgressEstimate best = no_route;
  const auto consider = [&](const std::vector<ProgressEstimate>& routes) {
    // While blocks are left to push, it does not matter how near the exit is.
    if (block_travel > 0 || (&routes == &to_exit_ && exits_.empty())) {
      best = std::min(best, {routes[state.spot].tasks, 0});
      return;
    }
    space.for_each_spot(space.outlook(),
                        [&](CellIndex spot) { best = std::min(best, routes[spot]); });
  };
  for (const Errand& errand : errands_) {
    if (errand.spot == state.far_end ||
        (level_.behavior(errand.spot).required && is_live(level_, state, errand.spot)))
      consider(errand.route);
  }
  if (best == no_route) consider(to_exit_);
  if (!to_pit_.empty() && best.tasks > 0) {
    best.walk = 0;
    for (const Block block : state.board.blocks) best.walk += to_pit_[block.spot].walk;
  }
  best.tasks +=
      block_travel + tasks_an_errand * (state.required_left + (state.far_end == nowhere ? 0 : 1));
  for (int foe = 0; foe < std::ssize(level_.foes) && level_.waits_for(cleared_signal); ++foe)
    best.tasks += state.defeated.has(foe) ? 0 : 1;
  return best;
}

int ProgressEstimator::least_walk(CellIndex from, CellIndex to) const {
  const Cell way = level_.squares[to].cell - level_.squares[from].cell;
  return level_.has_diagonals ? std::max(std::abs(way.x), std::abs(way.y)) : manhattan(way, {});
}

int ProgressEstimator::least_walk_out(CellIndex from) const {
  int walk = level_.ends_by_signal ? 0 : INT16_MAX;
  for (const CellIndex exit : exits_) walk = std::min(walk, least_walk(from, exit));
  return walk;
}

int ProgressEstimator::least_moves(const State& state, int block_travel) const {
  if (has_rides_) return 0;
  const int walk = least_walk_out(state.spot);
  // One push can serve the plates of two signals.
  if (plates_.size() != 1 || block_travel == 0) return walk;
  // The player must get to a block, and ends the last push beside a plate.
  int to_block = INT16_MAX;
  for (const Block block : state.board.blocks)
    to_block = std::min(to_block, least_walk(state.spot, block.spot) - 1);
  return std::max(walk, to_block + block_travel + std::max(0, from_plates_to_exit_ - 1));
}

bool ProgressEstimator::is_dead_end_for_blocks(CellIndex spot) const {
  return !plates_.empty() && std::ranges::all_of(plates_, [&](const NeededPlates& plates) {
    return plates.matching.is_dead_end(spot);
  });
}

}  // namespace roomsmith::topdown
