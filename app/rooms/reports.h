// The pages that show rooms with their scores. Both play the games of each room's last playtest
// again, for its replays and heat map.
#pragma once

#include "input/rooms/room_files.h"
#include "output/pages/report.h"

namespace roomsmith::app {

// Of a run, to lie beside its folder `rooms`.
std::string run_report_html(const RunResult& result, const Config& config,
                            const PlaytestSettings& players);

// Gathers the rooms for the page of `playtest --report`, as many as it can hold.
class PlaytestReport {
 public:
  // The page's links to the rooms' files start from `path`.
  PlaytestReport(std::filesystem::path path, const Config& config)
      : path_(std::move(path)), config_(config) {}

  // The room has been played on the config's seed.
  void add(const RoomFile& file, const PlaytestResult& playtest);

  size_t rooms_shown() const { return rooms_.size(); }
  std::string html(const PlaytestSettings& players) const;

 private:
  std::filesystem::path path_;
  const Config& config_;
  std::vector<CandidateRoom> rooms_;
  std::vector<ReportedFile> files_;
  int64_t played_ = 0;
};

}  // namespace roomsmith::app
