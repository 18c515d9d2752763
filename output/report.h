#pragma once

#include <string>
#include <vector>

#include "feedback/loop.h"

namespace roomsmith {

constexpr size_t most_rooms_in_report = 400;
constexpr size_t most_batches_in_report = 1000;  // of a longer run, evenly spread

struct ReportSettings {
  const PlaytestSettings& players;
  const std::vector<std::string>& variables;
  const RunSettings& run;
};

// The page for a run's first kept rooms, which it plays again for their replays. Rooms that came
// from files have `labels`, and no history.
std::string report_html(const RunResult& result, const std::vector<std::string>& labels,
                        const ReportSettings& settings);

}  // namespace roomsmith
