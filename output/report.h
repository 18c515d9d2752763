#pragma once

#include <filesystem>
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

// Where a room on the page is stored.
struct ReportedFile {
  std::string label;
  std::filesystem::path path;  // from the folder of the page; empty for the standard input
};

// Both pages show the first rooms, and play the games of each one's last playtest again for its
// replays and heat map. A run's page lies beside its folder `rooms`.
std::string run_report_html(const RunResult& result, const ReportSettings& settings);
// `files` are those of the rooms, which are the first of so many that were `played`.
std::string playtest_report_html(std::vector<Candidate> rooms,
                                 const std::vector<ReportedFile>& files, int64_t played,
                                 const ReportSettings& settings);

}  // namespace roomsmith
