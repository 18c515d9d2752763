#pragma once

#include <string>

#include "agent/training/training.h"
#include "feedback/islands.h"

// Numbers are written in full, so that a job goes on exactly as it would have.
namespace roomsmith {

// A head, and then a line for each room and batch, so that no run outgrows the limit of a file.
std::string run_checkpoint(const JobIdentity& job, const RunState& state,
                           const std::vector<std::string>& variables);
std::string train_checkpoint(const JobIdentity& job, const TrainState& state,
                             const std::string& curve);

}  // namespace roomsmith
