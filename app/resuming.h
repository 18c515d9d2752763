// `run` and `train` share these functions to go on from where they stopped.
#pragma once

#include "app/job.h"
#include "input/runs/checkpoint_reader.h"

namespace roomsmith::app {

// These hash a job's inputs for its JobIdentity.
std::string hash_of(const std::vector<Room>& rooms);
std::string hash_of(const Agent& agent);

// Returns the checkpoint at `path`, if there is one and `resume` is set. Throws an error that lists
// the changes if the checkpoint belongs to a different job. It also throws if there is a checkpoint
// and neither `resume` nor `force` is set.
std::optional<CheckpointReader> checkpoint_to_resume(const std::filesystem::path& path,
                                                     std::string_view command,
                                                     const JobIdentity& identity, bool resume,
                                                     bool force, Job& job);

}  // namespace roomsmith::app
