#include "sim/proof.h"

#include "core/progress.h"
#include "sim/game_rule_functions.h"

namespace roomsmith {

void SearchBudget::report_progress() {
  ProgressStage::spend_budget(left_at_report_ - left_);
  left_at_report_ = left_;
}

Proof prove(const Room& room, const ProofSettings& settings) {
  const ProgressStage stage("proving", settings.budget, StageExtent::budget);
  return room.tiles->game().simulation.prove(room, settings);
}

}  // namespace roomsmith
