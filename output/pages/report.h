#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "feedback/loop.h"
#include "metrics/replays.h"

namespace roomsmith {

constexpr size_t most_rooms_in_report = 400;
constexpr size_t most_batches_in_report = 1000;  // a longer run is sampled evenly

// Where a room on the page is stored.
struct ReportedFile {
  std::string label;
  std::filesystem::path path;  // relative to the page's folder; empty for the standard input
};

// One kind's part of the page. It shows the first kept rooms, as many as `files` has entries.
// Their playtests must have kept the episodes.
struct ReportedKind {
  const KindResult& outcome;
  std::vector<ReportedFile> files;
  const PlaytestSettings& players;
  const std::vector<std::string>& variables;
  const RunSettings& run;
};

std::string report_html(const std::vector<ReportedKind>& kinds);

}  // namespace roomsmith
