#include "sim/topdown/proof/reachability.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "sim/topdown/proof/one_trip_reach.h"
#include "sim/topdown/proof/optimistic_reach.h"
#include "sim/topdown/regions/gate_order_search.h"

namespace roomsmith::topdown {
namespace {

// The quick search gives up after this many states in a row that reach nothing new.
constexpr int most_fruitless_states = 32;
// The quick search floods the room once for each gate, which costs little up to this area.
constexpr int largest_area_without_shortcut = 64 * 64;

class ReachabilitySearch {
 public:
  ReachabilitySearch(const Level& level, SearchBudget& budget)
      : level_(level.essentials(ResourceLossMode::damage)),
        budget_(budget),
        play_(level_, budget),
        result_{Mask(level.size), {}} {
    for (CellIndex spot = 0; spot < level.size.area(); ++spot) sought_ += is_sought(spot) ? 1 : 0;
  }

  Reachability run(bool takes_shortcut) {
    const Mask in_one_trip = takes_shortcut ? reach_in_one_trip(level_) : Mask();
    if (!takes_shortcut || !is_decided_by(in_one_trip)) {
      follow_new_ground();
      if (sought_ > 0) decide_the_rest();
    }
    for (CellIndex spot = 0; spot < in_one_trip.size().area(); ++spot) {
      if (in_one_trip.at_index(spot) != 0) mark(spot);
    }
    // A blocking enemy counts as reached once the player can stand beside it.
    for (const CellIndex blocker : level_.blockers) {
      const auto is_stood_on = [&](CellIndex spot) { return spot != nowhere && is_reached(spot); };
      if (std::ranges::any_of(level_.moves.targets(blocker), is_stood_on)) mark(blocker);
    }
    return std::move(result_);
  }

 private:
  bool is_sought(CellIndex spot) const {
    return level_.roles[level_.squares[spot].tile] == TileRole::item ||
           level_.behavior(spot).required;
  }
  bool is_reached(CellIndex spot) const { return result_.reached.at_index(spot) != 0; }

  void mark(CellIndex spot) {
    if (is_reached(spot)) return;
    result_.reached.at_index(spot) = 1;
    sought_ -= is_sought(spot) ? 1 : 0;
    fruitless_states_ = 0;
  }

  void mark_region(const State& settled) {
    for (const CellIndex spot : play_.regions().region()) {
      if (is_reached(spot)) continue;
      // A player who is teleported lands on the next teleporter without triggering it.
      if (!is_sought(spot) || !play_.regions().is_gate(settled, spot)) mark(spot);
    }
  }

  void mark_teleporter(const GateCrossing& crossing) {
    if (crossing.events.teleported && is_sought(crossing.onto)) mark(crossing.onto);
  }

  // The entry door does not affect what can be reached, so it is cleared.
  State start_at(int entrance) const {
    State state;
    begin(level_, entrance, state);
    state.entry_door = no_door;
    return state;
  }

  std::vector<State> all_starts() const {
    std::vector<State> starts;
    for (int entrance = 0; entrance < std::ssize(level_.entrances); ++entrance) {
      if (State start = start_at(entrance); start.status == PlayStatus::playing)
        starts.push_back(std::move(start));
    }
    return starts;
  }

  // Whether every item is either among these cells or plainly out of reach.
  bool is_decided_by(const Mask& reached) {
    std::vector<CellIndex> missed;
    for (CellIndex spot = 0; spot < level_.size.area(); ++spot) {
      if (is_sought(spot) && reached.at_index(spot) == 0) missed.push_back(spot);
    }
    if (missed.empty()) return true;
    SearchBudget own_budget(budget_.left());
    const std::vector<uint8_t> possible = optimistic_reach(level_, all_starts(), own_budget);
    if (std::ranges::any_of(missed, [&](CellIndex spot) { return possible[spot] != 0; }))
      return false;
    for (const CellIndex spot : missed) result_.out_of_reach.push_back(level_.squares[spot].cell);
    return true;
  }

  // A quick search that tries crossings onto unreached cells first. In nearly every room it finds
  // all the items.
  void follow_new_ground() {
    // Most crossings are never followed, so their states are not kept.
    struct WaitingCrossing {
      const State* settled;
      RegionExit way;
      CellIndex lands;
    };
    std::unordered_set<State, StateHash> seen;
    std::deque<WaitingCrossing> waiting;
    std::vector<WaitingCrossing> found;
    GateCrossing crossing;
    RegionGraph& regions = play_.regions();
    const auto visit = [&](State state) {
      ++fruitless_states_;
      regions.settle(state);
      const auto [settled, is_new] = seen.insert(std::move(state));
      if (!is_new) return;
      mark_region(*settled);
      found.clear();
      for (const RegionExit way : regions.ways_out()) {
        if (!regions.cross(*settled, way, crossing)) continue;
        mark_teleporter(crossing);
        if (crossing.state.status == PlayStatus::playing)
          found.push_back({&*settled, way, crossing.state.spot});
      }
      for (const WaitingCrossing& next : found)
        is_reached(next.lands) ? waiting.push_back(next) : waiting.push_front(next);
    };
    for (int entrance = 0; entrance < std::ssize(level_.entrances); ++entrance) {
      const CellIndex spot = level_.entrances[entrance].spot;
      if (is_reached(spot) && !level_.behavior(spot).has_effect()) continue;
      if (State start = start_at(entrance); start.status == PlayStatus::playing)
        visit(std::move(start));
    }
    const auto is_free_new_ground = [&](CellIndex spot) {
      return !is_reached(spot) && costs_nothing(level_.behavior(spot));
    };
    while (!waiting.empty() && (sought_ > 0 || is_free_new_ground(waiting.front().lands)) &&
           fruitless_states_ < most_fruitless_states && !budget_.exhausted()) {
      regions.cross(*waiting.front().settled, waiting.front().way, crossing);
      waiting.pop_front();
      visit(crossing.state);
    }
  }

  void decide_the_rest() {
    const std::vector<State> starts = all_starts();
    const std::vector<uint8_t> possible = optimistic_reach(level_, starts, budget_);
    std::vector<CellIndex> undecided;
    for (CellIndex spot = 0; spot < level_.size.area(); ++spot) {
      if (is_sought(spot) && !is_reached(spot) && possible[spot] != 0) undecided.push_back(spot);
    }
    // One search for all the items is usually fastest. It is slow when they lie behind many gates
    // that would otherwise be twins. So it gets three quarters of the budget, and then each
    // remaining item gets its own search.
    const bool all_decided = search_for(undecided, starts, budget_.left() / 4 * 3);
    for (CellIndex spot = 0; spot < level_.size.area(); ++spot) {
      if (!is_sought(spot) || is_reached(spot)) continue;
      const bool is_decided = possible[spot] == 0 || all_decided || search_for({spot}, starts, 0);
      if (is_decided && !is_reached(spot))
        result_.out_of_reach.push_back(level_.squares[spot].cell);
    }
  }

  // Returns false if it had to stop because less than `reserve` was left of the budget.
  bool search_for(const std::vector<CellIndex>& spots, const std::vector<State>& starts,
                  int64_t reserve) {
    const auto has_all = [&] {
      return std::ranges::all_of(spots, [&](CellIndex spot) { return is_reached(spot); });
    };
    play_.explore(starts, spots,
                  [&](const State& state, const std::vector<GateCrossing>& crossings) {
                    mark_region(state);
                    for (const GateCrossing& crossing : crossings) mark_teleporter(crossing);
                    return has_all() || budget_.left() < reserve ? GateOrderSearch::NextStep::stop
                                                                 : GateOrderSearch::NextStep::go_on;
                  });
    return has_all() || budget_.left() >= reserve;
  }

  Level level_;
  SearchBudget& budget_;
  GateOrderSearch play_;
  Reachability result_;
  int sought_ = 0;
  int fruitless_states_ = 0;
};

}  // namespace

Reachability find_reachability(const Level& level, SearchBudget& budget, bool takes_shortcuts) {
  return ReachabilitySearch(level, budget)
      .run(takes_shortcuts && level.size.area() > largest_area_without_shortcut);
}

}  // namespace roomsmith::topdown
