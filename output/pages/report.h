#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "feedback/loop.h"
#include "metrics/replays.h"

namespace roomsmith {

constexpr size_t most_rooms_in_report = 400;
constexpr size_t most_batches_in_report = 1000;  // a longer run is sampled evenly

struct ReportSettings {
  const PlaytestSettings& players;
  const std::vector<std::string>& variables;
  const RunSettings& run;
  // This is called for one room at a time, from any thread, since all replays together would be
  // large.
  std::function<ReplaysAndHeatMap(const CandidateRoom&)> replays_of;
};

// Where a room on the page is stored.
struct ReportedFile {
  std::string label;
  std::filesystem::path path;  // relative to the page's folder; empty for the standard input
};

// Shows the first kept rooms, as many as `files` has entries.
std::string report_html(const KeptRoomsAndHistory& result, const std::vector<ReportedFile>& files,
                        const ReportSettings& settings);

}  // namespace roomsmith
