#pragma once

#include "app/runs/run.h"

namespace roomsmith::app {

struct MergeRequest {
  std::vector<std::string> paths;  // of islands, or of folders that hold them
  OutputPlace folder;
  std::string agent = {};  // where the islands' agent now lies, if it has moved
};

struct MergeOutcome {
  RunOutcome run;
  std::string missing;  // a sentence on the islands that were not there; empty if all were
};

// Joins the islands of a sharded run into one run's folder. It goes by the islands' own config.
MergeOutcome merge(const MergeRequest& request, Job& job);

}  // namespace roomsmith::app
