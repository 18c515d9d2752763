#pragma once

#include "app/runs/run.h"

namespace roomsmith::app {

struct MergeRequest {
  std::vector<std::string> paths;  // of islands, or of folders that hold them
  OutputPath folder;
  std::string agent = {};  // the new path of the islands' agent, if it has moved
};

struct MergeJobSummary {
  RunJobSummary run;
  std::string missing;  // a sentence that names the missing islands; empty if there are none
};

// Joins the islands of a sharded run into one run folder. It uses the islands' own config.
MergeJobSummary merge(const MergeRequest& request, Job& job);

}  // namespace roomsmith::app
