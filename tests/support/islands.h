#pragma once

#include "tests/support/workspace.h"

namespace roomsmith::test {

// A run's files but for the one that holds its time.
std::map<std::string, std::string> timeless(const Workspace& workspace, const std::string& folder);
double kept_engagement(const Workspace& workspace, const std::string& folder);

// Runs four islands under GNU parallel into `islands/`, and one again with a kill. Holds `merged`
// to the same bytes in another order, and to the score of the best island.
void expect_islands_to_merge(const Workspace& workspace, const std::string& run);

}  // namespace roomsmith::test
