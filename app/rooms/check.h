#pragma once

#include "app/job.h"
#include "app/project.h"
#include "sim/proof.h"

namespace roomsmith::app {

struct LabeledRoomProof {
  std::string label;  // where it was read from
  Proof proof;
  std::string picture = {};  // the path of its marked picture, if one was written
};

// Holds the number of rooms with each verdict, indexed by Verdict.
using VerdictCounts = std::array<int64_t, verdict_names.size()>;

// Proves the rooms in these files and folders, and passes each result to `on_room` in order. If
// `pictures` has a path, a picture of each faulty room is written to that folder.
VerdictCounts check_rooms(const Project& project, const std::vector<std::string>& paths,
                          const OutputPath& pictures, bool finds_solutions, Job& job,
                          const std::function<void(const LabeledRoomProof&)>& on_room);

std::string json_line(const LabeledRoomProof& room);

}  // namespace roomsmith::app
