#include "sim/topdown/proof/plain_proof.h"

#include "core/error.h"
#include "sim/topdown/proof/layout_faults.h"
#include "sim/topdown/proof/reachability.h"
#include "sim/topdown/proof/soft_lock.h"
#include "sim/topdown/proof/way_out.h"

namespace roomsmith::topdown {
namespace {

class PlainProver {
 public:
  PlainProver(const Room& room, Level level, const ProofSettings& settings)
      : room_(room),
        settings_(settings),
        level_(std::move(level)),
        budget_(settings.budget),
        budget_for_moves_(settings.budget),
        faults_(settings) {
    level_.wall_off_blocking_enemies();
  }

  Proof run() {
    for (Fault& fault : layout_faults(room_, level_, free_reach_by_walking(level_, budget_)))
      faults_.report(std::move(fault));
    if (!faults_.is_enough()) {
      check_items();
      check_ways_out();
    }
    Proof proof = faults_.conclude(budget_);
    proof.expansions = budget_.expansions() + budget_for_moves_.expansions();
    return proof;
  }

 private:
  std::string name(Cell cell) const { return describe(room_, level_, cell); }

  void check_items() {
    if (level_.entrances.empty() || faults_.is_allowed("item-unreachable")) return;
    for (const Cell cell :
         find_reachability(level_, budget_, settings_.takes_shortcuts).out_of_reach) {
      faults_.report({"item-unreachable", cell,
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
      if (!survives && !faults_.has("door-cut-off"))
        faults_.report(no_way_out_fault(name(marker), marker, finishes));
      if (!finishes || faults_.is_allowed("soft-lock")) continue;
      if (const std::optional<std::vector<Move>> moves = search.stranding_moves(entrance))
        faults_.report(soft_lock(entrance, fewest_stranding_moves(entrance).value_or(*moves)));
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
    const Level simple = level_.essentials(ResourceLossMode::damage);
    State state;
    begin(simple, entrance, state);
    StrandingStory story(room_, level_, entrance);
    for (const Move move : moves) {
      const CellIndex stepped_on = simple.moves.target(state.spot, move);
      const State before = state;
      const StepEvents events = step(simple, state, move);
      story.add(static_cast<int>(move), stepped_on, before, state, events);
    }
    return story.fault();
  }

  const Room& room_;
  const ProofSettings& settings_;
  Level level_;
  SearchBudget budget_;
  SearchBudget budget_for_moves_;
  FaultList faults_;
};

}  // namespace

Proof prove_plain_room(const Room& room, Level level, const ProofSettings& settings) {
  return PlainProver(room, std::move(level), settings).run();
}

}  // namespace roomsmith::topdown
