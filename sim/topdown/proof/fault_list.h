#pragma once

#include <algorithm>

#include "sim/proof.h"
#include "sim/topdown/state.h"

namespace roomsmith::topdown {

// Collects the faults of one proof, apart from those that are waived.
class FaultList {
 public:
  explicit FaultList(const ProofSettings& settings) : settings_(settings) {}

  bool is_allowed(std::string_view code) const {
    return std::ranges::count(settings_.allowed, code) > 0;
  }
  bool has(std::string_view code) const {
    return std::ranges::count(faults_, code, &Fault::code) > 0;
  }
  // A caller who wants only the verdict needs no more than one fault.
  bool is_enough() const { return !settings_.find_moves && !faults_.empty(); }
  void report(Fault fault) {
    if (!is_allowed(fault.code)) faults_.push_back(std::move(fault));
  }

  Proof conclude(const SearchBudget& budget) const {
    Proof proof{Verdict::proved, faults_};
    proof.budget_exhausted = budget.exhausted();
    if (proof.budget_exhausted) proof.verdict = Verdict::unproved;
    if (!faults_.empty()) proof.verdict = Verdict::faulty;
    return proof;
  }

 private:
  const ProofSettings& settings_;
  std::vector<Fault> faults_;
};

// "the north door at 8,0", "the start at 3,4", "the coin at 1,1".
std::string describe(const Room& room, const Level& level, Cell cell);

// `starves` is true if there would be a way out but for the drains.
Fault no_way_out_fault(const std::string& start, Cell marker, bool starves);

// Puts the steps that lead into a soft-lock into words.
class StrandingStory {
 public:
  StrandingStory(const Room& room, const Level& level, int entrance);

  // `stepped_on` is the cell of the move's first step.
  void add(int action, CellIndex stepped_on, const State& before, const State& after,
           const StepEvents& events);
  Fault fault() const;

 private:
  const Room& room_;
  const Level& level_;
  Cell marker_;
  std::vector<int> actions_;
  std::vector<Cell> trail_;
  std::vector<std::string> purchases_;
  std::vector<std::string> thieves_;
  std::string last_change_;  // what the last step did to the board
};

}  // namespace roomsmith::topdown
