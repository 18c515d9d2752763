#include "sim/topdown/best_play.h"

#include <algorithm>
#include <deque>
#include <map>

#include "sim/topdown/optimistic_reach.h"
#include "sim/topdown/route.h"

namespace roomsmith::topdown {
namespace {

constexpr int no_parent = -1;
// A search that has not ended by then first asks whether it can succeed at all.
constexpr size_t states_before_doubt = 32;

// Tells which leaps do better than any before: they stand somewhere new, or there with fewer
// errands left, or with more of some resource.
class Records {
 public:
  bool are_broken_by(const State& state) {
    const int errands = state.required_left + (state.far_end == nowhere ? 0 : 1);
    const auto [record, is_new] = best_.try_emplace({state.spot, errands}, state.pockets);
    bool is_richer = false;
    for (size_t i = 0; i < state.pockets.size(); ++i) {
      is_richer = is_richer || state.pockets[i] > record->second[i];
      record->second[i] = std::max(record->second[i], state.pockets[i]);
    }
    return is_new || is_richer;
  }

 private:
  std::map<std::pair<Spot, int>, Pockets> best_;
};

bool is_way_out(const Leap& leap) { return leap.state.status == Status::finished; }

}  // namespace

BestPlay::BestPlay(const Level& level, Budget& budget)
    : level_(level), budget_(budget), leaps_(level, budget, Play::best) {}

bool BestPlay::explore(std::span<const State> starts, std::span<const Spot> sought,
                       const Visitor& visit) {
  visited_.clear();
  Richest richest;
  Records records;
  // Record breakers go first, so a chain of gates is followed before its subsets are tried.
  std::deque<Visited> waiting;
  for (const State& start : starts) waiting.push_back({start, no_parent});
  while (!waiting.empty() && !budget_.exhausted()) {
    Visited next = std::move(waiting.front());
    waiting.pop_front();
    leaps_.settle(next.state);
    if (!richest.improves(next.state)) continue;
    const State& state = visited_.emplace_back(std::move(next)).state;
    std::vector<Leap> leaps = leaps_.leaps(state);
    const Next decision = visit(state, leaps);
    if (decision == Next::stop) return true;
    if (decision == Next::pass_over) continue;
    std::erase_if(leaps, is_way_out);
    leaps_.drop_twins(state, leaps, sought);
    for (Leap& leap : leaps) {
      const auto place = records.are_broken_by(leap.state) ? waiting.begin() : waiting.end();
      waiting.insert(place, {std::move(leap.state), static_cast<int>(visited_.size()) - 1});
    }
  }
  return false;
}

bool BestPlay::might_finish(const State& state) {
  const std::vector<uint8_t> reach = optimistic_reach(level_, {&state, 1}, budget_);
  bool has_exit = false;
  for (Spot spot = 0; spot < level_.size.area(); ++spot) {
    const bool is_errand =
        spot == state.far_end || (level_.behavior(spot).required && is_live(level_, state, spot));
    if (is_errand && reach[spot] == 0) return false;
    has_exit = has_exit || (reach[spot] != 0 && is_exit(level_, state, spot));
  }
  return has_exit;
}

bool BestPlay::can_finish(const State& start) {
  if (start.status != Status::playing) return start.status == Status::finished;
  bool is_hopeless = false;
  const bool stopped =
      explore({&start, 1}, {}, [&](const State& state, const std::vector<Leap>& leaps) {
        if (std::ranges::any_of(leaps, is_way_out)) return Next::stop;
        if (const auto known = finishes_.find(state); known != finishes_.end())
          return known->second ? Next::stop : Next::pass_over;
        is_hopeless = visited_.size() == states_before_doubt && !might_finish(start);
        return is_hopeless ? Next::stop : Next::go_on;
      });
  if (stopped && !is_hopeless) {
    for (int index = visited_.back().parent; index != no_parent; index = visited_[index].parent)
      finishes_[visited_[index].state] = true;
    return true;
  }
  if (budget_.exhausted()) return false;
  for (const Visited& lost : visited_) finishes_[lost.state] = false;
  return false;
}

}  // namespace roomsmith::topdown
