#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "feedback/loop.h"
#include "metrics/replays.h"

namespace roomsmith {

constexpr size_t most_rooms_in_report = 400;
constexpr size_t most_batches_in_report = 1000;  // of a longer run, evenly spread

struct ReportSettings {
  const PlaytestSettings& players;
  const std::vector<std::string>& variables;
  const RunSettings& run;
  // Asked for one room at a time, from any thread, as all the replays together would be large.
  std::function<RoomReplays(const CandidateRoom&)> replays_of;
};

// Where a room on the page is stored.
struct ReportedFile {
  std::string label;
  std::filesystem::path path;  // from the folder of the page; empty for the standard input
};

// Shows the first of the kept rooms, one for each of `files`.
std::string report_html(const RunResult& result, const std::vector<ReportedFile>& files,
                        const ReportSettings& settings);

}  // namespace roomsmith
