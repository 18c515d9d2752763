#pragma once

#include "app/job.h"
#include "input/config/config.h"
#include "metrics/taste/example_fit.h"

namespace roomsmith::app {

// The admired rooms of one kind and their rivals, playtested and ready for a fit.
struct MeasuredExamples {
  ExampleRooms rooms;
  std::vector<std::string> variables;  // the config's, and then the share of each tile
  std::vector<CandidateTerm> candidates;
};

// The rooms must differ from each other. Their rivals are spoiled copies, rooms that the config
// generates, and any that the designer has rejected.
MeasuredExamples measure_examples(const std::vector<Room>& admired, const Config& config,
                                  const Job& job, const std::vector<Room>& rejected = {});

}  // namespace roomsmith::app
