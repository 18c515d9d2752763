#pragma once

#include "agent/recording.h"
#include "agent/training/training.h"

namespace roomsmith {

// Trains an agent to choose as the recordings did, on their decisions under every symmetry of the
// game. The settings' steps count decisions shown.
// Throws when the recordings hold no decision.
Agent clone_recordings(Agent agent, const TrainSettings& settings,
                       const std::vector<Recording>& recordings,
                       const ProgressCallback& on_progress);

}  // namespace roomsmith
