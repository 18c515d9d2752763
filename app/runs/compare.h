#pragma once

#include "app/job.h"
#include "app/judge/judge_command.h"
#include "app/project.h"
#include "feedback/comparison.h"

namespace roomsmith::app {

struct RunComparison {
  std::vector<RunDifference> differences;
  std::string method;        // what the intervals mean, in words
  std::string picture = {};  // the path of the two sheets, if they were written
};

// Compares two run folders, or runs two configs on the same seeds and compares the results. If
// `pictures` has a path, a picture of both sheets side by side is written to that folder. A
// judge takes part in the runs, or is asked about the rooms that the folders hold.
RunComparison compare(const Project& project, const std::string& a, const std::string& b,
                      const OutputPath& pictures, Job& job, const JudgeCommand& judge = {});

std::string json_line(const RunDifference& difference);

}  // namespace roomsmith::app
