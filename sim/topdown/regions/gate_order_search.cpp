#include "sim/topdown/regions/gate_order_search.h"

#include <algorithm>
#include <deque>
#include <map>

#include "sim/topdown/proof/optimistic_reach.h"
#include "sim/topdown/proof/way_out.h"

namespace roomsmith::topdown {
namespace {

constexpr int no_parent = -1;
// After this many states, a search runs the optimistic test of whether it can succeed at all.
constexpr size_t states_before_doubt = 32;

// Detects the crossings that do better than all earlier ones: they reach a new cell, or reach a
// cell with fewer required tiles left or with more of some resource.
class ProgressRecords {
 public:
  bool are_broken_by(const State& state) {
    const int errands = state.required_left + (state.far_end == nowhere ? 0 : 1);
    const auto [record, is_new] = best_.try_emplace({state.spot, errands}, state.amounts);
    bool is_richer = false;
    for (size_t i = 0; i < state.amounts.size(); ++i) {
      is_richer = is_richer || state.amounts[i] > record->second[i];
      record->second[i] = std::max(record->second[i], state.amounts[i]);
    }
    return is_new || is_richer;
  }

 private:
  std::map<std::pair<CellIndex, int>, ResourceAmounts> best_;
};

bool is_way_out(const GateCrossing& crossing) {
  return crossing.state.status == PlayStatus::finished;
}

}  // namespace

GateOrderSearch::GateOrderSearch(const Level& level, SearchBudget& budget)
    : level_(level), budget_(budget), regions_(level, budget, PickupPolicy::best) {}

bool GateOrderSearch::explore(std::span<const State> starts, std::span<const CellIndex> sought,
                              const Visitor& visit) {
  visited_.clear();
  DominanceFilter dominance;
  ProgressRecords records;
  // States that set a new record go first, so that a chain of gates is followed to its end before
  // its subsets are tried.
  std::deque<VisitedState> waiting;
  for (const State& start : starts) waiting.push_back({start, no_parent});
  while (!waiting.empty() && !budget_.exhausted()) {
    VisitedState next = std::move(waiting.front());
    waiting.pop_front();
    regions_.settle(next.state);
    if (!dominance.improves(next.state)) continue;
    const State& state = visited_.emplace_back(std::move(next)).state;
    std::vector<GateCrossing> crossings = regions_.crossings(state);
    const NextStep decision = visit(state, crossings);
    if (decision == NextStep::stop) return true;
    if (decision == NextStep::pass_over) continue;
    std::erase_if(crossings, is_way_out);
    regions_.drop_equivalent(state, crossings, sought);
    for (GateCrossing& crossing : crossings) {
      const auto place = records.are_broken_by(crossing.state) ? waiting.begin() : waiting.end();
      waiting.insert(place, {std::move(crossing.state), static_cast<int>(visited_.size()) - 1});
    }
  }
  return false;
}

bool GateOrderSearch::might_finish(const State& state) {
  const std::vector<uint8_t> reach = optimistic_reach(level_, {&state, 1}, budget_);
  bool has_exit = false;
  for (CellIndex spot = 0; spot < level_.size.area(); ++spot) {
    const bool is_errand =
        spot == state.far_end || (level_.behavior(spot).required && is_live(level_, state, spot));
    if (is_errand && reach[spot] == 0) return false;
    has_exit = has_exit || (reach[spot] != 0 && is_exit(level_, state, spot));
  }
  return has_exit;
}

bool GateOrderSearch::can_finish(const State& start) {
  if (start.status != PlayStatus::playing) return start.status == PlayStatus::finished;
  bool is_hopeless = false;
  const bool stopped =
      explore({&start, 1}, {}, [&](const State& state, const std::vector<GateCrossing>& crossings) {
        if (std::ranges::any_of(crossings, is_way_out)) return NextStep::stop;
        if (const auto known = finishes_.find(state); known != finishes_.end())
          return known->second ? NextStep::stop : NextStep::pass_over;
        is_hopeless = visited_.size() == states_before_doubt && !might_finish(start);
        return is_hopeless ? NextStep::stop : NextStep::go_on;
      });
  if (stopped && !is_hopeless) {
    for (int index = visited_.back().parent; index != no_parent; index = visited_[index].parent)
      finishes_[visited_[index].state] = true;
    return true;
  }
  if (budget_.exhausted()) return false;
  for (const VisitedState& lost : visited_) finishes_[lost.state] = false;
  return false;
}

}  // namespace roomsmith::topdown
