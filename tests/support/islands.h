#pragma once

#include "tests/support/workspace.h"

namespace roomsmith::test {

// Returns all of a run's files except run.json, which records how long the run took.
std::map<std::string, std::string> timeless(const Workspace& workspace, const std::string& folder);
double kept_engagement(const Workspace& workspace, const std::string& folder);

// Runs four islands into `islands/` under GNU parallel, and merges them into `merged`. Expects the
// same bytes when one is killed and resumed and they are merged in another order. The merged score
// must be at least that of the best island.
void expect_islands_to_merge(const Workspace& workspace, const std::string& run);

}  // namespace roomsmith::test
