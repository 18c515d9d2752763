#include "sim/topdown/proof/prove.h"

#include <algorithm>

#include "core/error.h"
#include "sim/topdown/proof/layout_faults.h"
#include "sim/topdown/proof/reachability.h"
#include "sim/topdown/proof/soft_lock.h"
#include "sim/topdown/proof/way_out.h"

namespace roomsmith::topdown {
namespace {

// "east 3, north 1"
std::string in_words(const std::vector<Move>& moves) {
  std::vector<std::string> runs;
  for (size_t from = 0, to = 0; from < moves.size(); from = to) {
    while (to < moves.size() && moves[to] == moves[from]) ++to;
    runs.push_back(fmt::format("{} {}", name_of(moves[from]), to - from));
  }
  return join(runs);
}

class Prover {
 public:
  Prover(const Room& room, const ProofSettings& settings)
      : room_(room),
        settings_(settings),
        level_(room),
        budget_(settings.budget),
        budget_for_moves_(settings.budget) {
    level_.wall_off_blocking_enemies();
  }

  Proof run() {
    for (Fault& fault : layout_faults(room_, level_, budget_)) report(std::move(fault));
    if (settings_.find_moves || proof_.faults.empty()) {
      check_items();
      check_ways_out();
    }
    proof_.budget_exhausted = budget_.exhausted();
    if (proof_.budget_exhausted) proof_.verdict = Verdict::unproved;
    if (!proof_.faults.empty()) proof_.verdict = Verdict::faulty;
    return proof_;
  }

 private:
  bool is_allowed(std::string_view code) const {
    return std::ranges::count(settings_.allowed, code) > 0;
  }
  bool has_fault(std::string_view code) const {
    return std::ranges::count(proof_.faults, code, &Fault::code) > 0;
  }
  void report(Fault fault) {
    if (!is_allowed(fault.code)) proof_.faults.push_back(std::move(fault));
  }
  std::string name(Cell cell) const { return describe(room_, level_, cell); }

  void check_items() {
    if (level_.entrances.empty() || is_allowed("item-unreachable")) return;
    for (const Cell cell : find_reachability(level_, budget_).out_of_reach) {
      report({"item-unreachable", cell,
              fmt::format("{} cannot be had, under any order of spending", name(cell))});
    }
  }

  void check_ways_out() {
    if (level_.doors.empty()) return;
    SoftLockSearch search(level_, budget_);
    for (int entrance = 0; entrance < std::ssize(level_.entrances); ++entrance) {
      const Cell marker = level_.entrances[entrance].marker;
      const bool finishes = search.can_finish(entrance);
      const bool survives = finishes && (!level_.drains || outlasts_drains(entrance));
      if (budget_.exhausted()) return;
      // A cut-off door already says why there is no way out.
      if (!survives && !has_fault("door-cut-off")) {
        report({"no-way-out", marker,
                fmt::format("no route from {} {}", name(marker),
                            finishes ? "gets out before a drain kills" : "leaves the room alive")});
      }
      if (!finishes || is_allowed("soft-lock")) continue;
      if (const std::optional<std::vector<Move>> moves = search.stranding_moves(entrance))
        report(soft_lock(entrance, fewest_stranding_moves(entrance).value_or(*moves)));
    }
  }

  // This search has its own budget, so that shortening an example cannot use up the budget for
  // finding other faults.
  std::optional<std::vector<Move>> fewest_stranding_moves(int entrance) {
    if (!settings_.find_moves) return std::nullopt;
    return SoftLockSearch(level_, budget_for_moves_).fewest_stranding_moves(entrance);
  }

  bool outlasts_drains(int entrance) {
    const Level simple = level_.essentials(ResourceLossMode::damage_and_drain);
    State state;
    begin(simple, entrance, state);
    return find_way_out(simple, state, budget_).has_value();
  }

  Fault soft_lock(int entrance, const std::vector<Move>& moves) const {
    const Cell marker = level_.entrances[entrance].marker;
    const Level simple = level_.essentials(ResourceLossMode::damage);
    State state;
    begin(simple, entrance, state);
    Fault fault{"soft-lock", marker, "", {}, {simple.squares[state.spot].cell}};
    std::vector<std::string> purchases;
    std::vector<std::string> thieves;
    for (const Move move : moves) {
      const Cell stepped_on = simple.squares[simple.moves.target(state.spot, move)].cell;
      fault.moves.push_back(name_of(move));
      const ResourceAmounts before = state.amounts;
      const StepEvents events = step(simple, state, move);
      if (events.paid) {
        purchases.push_back(name(stepped_on));
      } else if (events.on_hazard && events.damage == 0 && state.amounts != before) {
        thieves.push_back(name(stepped_on));
      }
      fault.trail.push_back(simple.squares[state.spot].cell);
    }
    fault.cell = fault.trail.back();
    fault.message = fmt::format(
        "from {}, go {}: {}{}no way is left to finish", name(marker), in_words(moves),
        purchases.empty() ? "" : fmt::format("after paying for {}, ", join(purchases, " and ")),
        thieves.empty() ? "" : fmt::format("after being robbed by {}, ", join(thieves, " and ")));
    return fault;
  }

  const Room& room_;
  const ProofSettings& settings_;
  Level level_;
  SearchBudget budget_;
  SearchBudget budget_for_moves_;
  Proof proof_;
};

}  // namespace

Proof check(const Room& room, const ProofSettings& settings) {
  return Prover(room, settings).run();
}

}  // namespace roomsmith::topdown
