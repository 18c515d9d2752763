// How a run is going and how it went, in sentences.
#pragma once

#include <string>

#include "feedback/loop.h"
#include "input/config/config.h"

namespace roomsmith::app {

std::string describe_batch(const BatchRecord& record, const RunSettings& settings);
// What was kept, which weights moved, and which rules did nothing.
std::string describe_run(const RunResult& result, const Config& config, const std::string& out);
// A line for each generator that has a weight and made no room, with why.
std::vector<std::string> describe_idle_generators(const RunResult& result);
std::string describe_shortfall(const RunResult& result, const RunSettings& settings);

}  // namespace roomsmith::app
