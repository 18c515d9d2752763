#pragma once

#include "agent/recording.h"
#include "agent/training/training.h"

namespace roomsmith {

// Trains an agent to imitate the recorded decisions, augmented by every symmetry of the game.
// `settings.steps` counts the decisions shown to the network. Throws when the recordings hold no
// decision.
Agent clone_recordings(Agent agent, const TrainSettings& settings,
                       const std::vector<Recording>& recordings,
                       const ProgressCallback& on_progress);

}  // namespace roomsmith
