#pragma once

#include <string>

#include "agent/training/training.h"
#include "feedback/islands.h"

// Numbers are written at full precision, so that a resumed job continues exactly as it would have.
namespace roomsmith {

struct CheckpointedKind {
  const std::string& name;  // empty in a run with no kinds
  const RunState& state;
  const std::vector<std::string>& variables;
};

// Writes a header line, and then a line for each room and batch. Each kind has a header of its own.
// The size limit applies to each line, so no run outgrows it.
std::string run_checkpoint(const JobIdentity& job, const std::vector<CheckpointedKind>& kinds,
                           const Curation& curation = {});
std::string train_checkpoint(const JobIdentity& job, const TrainState& state,
                             const std::string& curve);

}  // namespace roomsmith
