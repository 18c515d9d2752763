#pragma once

#include "app/job.h"
#include "app/project.h"
#include "feedback/comparison.h"

namespace roomsmith::app {

struct Comparison {
  std::vector<RunDifference> differences;
  std::string method;        // what the intervals mean, in words
  std::string picture = {};  // the path of the two sheets, if they were written
};

// `a` and `b` are two run folders, or two configs that are each run on the same seeds. Where
// `pictures` has a path, that folder gets both sheets side by side.
Comparison compare(const Project& project, const std::string& a, const std::string& b,
                   const OutputPlace& pictures, Job& job);

std::string json_line(const RunDifference& difference);

}  // namespace roomsmith::app
