// What `run` and `train` share, to go on where they stopped.
#pragma once

#include "app/job.h"
#include "input/runs/checkpoint_reader.h"

namespace roomsmith::app {

// Hashes, for a job's identity.
std::string hash_of(const std::vector<Room>& rooms);
std::string hash_of(const Agent& agent);

// With `resume`, the checkpoint at this path if there is one. Throws, naming the changes, when it
// is another job's. Also throws when there is one, and it is neither to be resumed nor replaced.
std::optional<Checkpoint> checkpoint_to_resume(const std::filesystem::path& path,
                                               std::string_view command,
                                               const JobIdentity& identity, bool resume, bool force,
                                               Job& job);

}  // namespace roomsmith::app
