#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "input/room_files.h"
#include "output/report.h"

namespace roomsmith::cli {

// Gathers the rooms for the page of `playtest --report`, as many as it can hold.
class PlaytestReport {
 public:
  // The page's links to the rooms' files start from `path`.
  PlaytestReport(std::filesystem::path path, const Config& config)
      : path_(std::move(path)), config_(config) {}

  // The room has been played on the config's seed.
  void add(const RoomFile& file, const Playtest& playtest);

  size_t rooms_shown() const { return rooms_.size(); }
  std::string html(const PlaytestSettings& players) const;

 private:
  std::filesystem::path path_;
  const Config& config_;
  std::vector<Candidate> rooms_;
  std::vector<ReportedFile> files_;
  int64_t played_ = 0;
};

}  // namespace roomsmith::cli
