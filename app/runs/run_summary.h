// These functions tell the user how a run is going and how it went.
#pragma once

#include <string>

#include "app/runs/run_plan.h"

namespace roomsmith::app {

// Describes the batch that the states have just finished.
std::string describe_batch(const std::vector<RunState>& states, const RunPlan& plan);
// Says what was kept, which weights moved, and which rules did nothing. It is empty if no room was
// kept.
std::string describe_run(const std::vector<KindResult>& kinds, const Config& config,
                         const std::string& out);
// Returns a line for each generator that has a weight but made no room, and gives the reason.
std::vector<std::string> describe_idle_generators(const std::vector<KindResult>& kinds);
// Says why each kind that is short of its quota is so. It is empty if none is.
std::string describe_shortfalls(const std::vector<KindResult>& kinds, const RunPlan& plan);

}  // namespace roomsmith::app
