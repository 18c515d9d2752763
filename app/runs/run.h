#pragma once

#include "app/job.h"
#include "app/judge/judge_command.h"
#include "app/project.h"
#include "feedback/islands.h"

namespace roomsmith::app {

struct RunRequest {
  OutputPath folder;
  bool resume = false;  // goes on from the checkpoint there, if there is one
  ShardNumber shard = {};
  JudgeCommand judge = {};
  bool finishes_when_cancelled = false;  // and so writes the best rooms so far
};

struct RunJobSummary {
  std::vector<KindResult> kinds;
  std::string summary;    // what was kept and which weights moved; empty if no room was kept
  std::string shortfall;  // why fewer rooms were kept than asked for; empty if none is missing
};

// Generates, playtests and reweights in batches. It writes the best rooms, their sheet and report,
// the learned tables, the history and a checkpoint to the folder.
RunJobSummary run(const Project& project, const RunRequest& request, Job& job);

}  // namespace roomsmith::app
