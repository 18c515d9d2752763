#pragma once

#include "tests/support/workspace.h"

namespace roomsmith::test {

// Returns what is wrong with the side-view level that `dungeon` wrote to this folder, or an empty
// string. The level must show each chunk in its place, and its inputs must reach the goal.
std::string level_objection(const Workspace& workspace, const std::string& folder);

}  // namespace roomsmith::test
