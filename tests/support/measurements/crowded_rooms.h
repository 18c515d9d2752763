#pragma once

#include <string>
#include <vector>

#include "core/grid/grid.h"

namespace roomsmith::test {

// What `check --json` said about a room with too many blocks, and how long it took.
struct CrowdedCheck {
  std::string scene;
  int status = 0;
  std::string verdict;
  std::string doubt;
  double seconds = 0;
};

// Runs the binary on rooms of this size with this many crates: among plates, on plates and among
// gates, on ice, among pits, and before a gate that never opens.
std::vector<CrowdedCheck> check_crowded_rooms(Size size, int crates);

}  // namespace roomsmith::test
