// These are the two HTML reports that show rooms with their scores. Both play the episodes of each
// room's last playtest again, to make its replays and heat map.
#pragma once

#include "input/rooms/room_files.h"
#include "output/pages/report.h"

namespace roomsmith::app {

// Returns the report of a run. Its links work when it is saved beside the run's `rooms` folder.
std::string run_report_html(const KeptRoomsAndHistory& result, const Config& config,
                            const PlaytestSettings& players);

// Gathers rooms for the page of `playtest --report`, until the page is full.
class PlaytestReportBuilder {
 public:
  // `path` is where the page will be saved. Its links to the rooms' files are relative to that.
  PlaytestReportBuilder(std::filesystem::path path, const Config& config)
      : path_(std::move(path)), config_(config) {}

  // The room must have been playtested with the config's seed.
  void add(const RoomOrReadError& file, const PlaytestResult& playtest);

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
