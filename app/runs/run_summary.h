// These functions tell the user how a run is going and how it went.
#pragma once

#include <string>

#include "feedback/loop.h"
#include "input/config/config.h"

namespace roomsmith::app {

std::string describe_batch(const RoomBatchStatistics& record, const RunSettings& settings);
// Says what was kept, which weights moved, and which rules did nothing.
std::string describe_run(const KeptRoomsAndHistory& result, const Config& config,
                         const std::string& out);
// Returns a line for each generator that has a weight but made no room, and gives the reason.
std::vector<std::string> describe_idle_generators(const KeptRoomsAndHistory& result);
std::string describe_shortfall(const KeptRoomsAndHistory& result, const RunSettings& settings);

}  // namespace roomsmith::app
