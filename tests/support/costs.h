// GNU time writes a command's seconds and peak KiB to a file that is named for it.
#pragma once

#include <fmt/format.h>

#include <sstream>

#include "tests/support/workspace.h"

namespace roomsmith::test {

struct Cost {
  double seconds = 0;
  double megabytes = 0;
};

// Returns the start of a command line, to which the arguments are added.
inline std::string timed(const std::string& name) {
  return "/usr/bin/time -f '%e %M' -o " + name + ".cost roomsmith ";
}

inline Cost cost_of(const Workspace& workspace, const std::string& name) {
  Cost cost;
  std::istringstream(workspace.read(name + ".cost")) >> cost.seconds >> cost.megabytes;
  cost.megabytes /= 1024;
  fmt::print("{}: {:.1f} s, {:.0f} MB\n", name, cost.seconds, cost.megabytes);
  return cost;
}

}  // namespace roomsmith::test
