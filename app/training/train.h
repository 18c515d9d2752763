#pragma once

#include "agent/training/guide_training.h"
#include "app/job.h"
#include "app/project.h"
#include "app/rooms/persona_means.h"

namespace roomsmith::app {

struct TrainRequest {
  OutputPath agent;     // a file; the learning curve and the checkpoint go beside it
  bool resume = false;  // goes on from the checkpoint there, if there is one
};

// The means are measured on rooms that were kept out of training.
struct TrainJobSummary {
  PersonaMeans trained;
  std::optional<PersonaMeans> before;  // the agent's means before fine-tuning, if it was fine-tuned
  std::string curve_path;
  double seconds = 0;
  // When a guide was trained: how the search does without a guide, and with the old and the new
  // one.
  std::vector<std::pair<std::string, SearchTotals>> searches = {};
};

// Trains an agent on generated rooms, on the user's rooms or on recordings, as the config says.
TrainJobSummary train_agent(const Project& project, const TrainRequest& request, Job& job);

}  // namespace roomsmith::app
