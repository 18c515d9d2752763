#pragma once

#include "agent/training.h"

namespace roomsmith {

// Proximal policy optimization (Schulman et al., 2017) with generalized advantage estimation, one
// pass over each rollout. Work is cut into fixed chunks, so any number of threads gives the same
// agent. Steps short of a whole rollout are not taken.
Agent train_ppo(Agent agent, const TrainSettings& settings, const RoomSource& rooms,
                const ProgressCallback& on_progress);

}  // namespace roomsmith
