// These are the two HTML reports that show rooms with their scores. Both play the episodes of each
// room's last playtest again, to make its replays and heat map.
#pragma once

#include "app/rooms/kind_players.h"
#include "input/rooms/room_files.h"
#include "output/pages/report.h"

namespace roomsmith::app {

// Returns the report of a run. Its links work when it is saved beside the run's `rooms` folder.
std::string run_report_html(std::span<const KindResult> kinds, const Config& config,
                            const KindPlayers& players);

// Gathers rooms for the page of `playtest --report`, until the page is full.
class PlaytestReportBuilder {
 public:
  // `path` is where the page will be saved. Its links to the rooms' files are relative to that.
  PlaytestReportBuilder(std::filesystem::path path, const Config& config)
      : path_(std::move(path)), config_(config) {}

  // The room must have been playtested with the config's seed.
  void add(const RoomOrReadError& file, const PlaytestResult& playtest);

  size_t rooms_shown() const { return rooms_shown_; }
  std::string html(const KindPlayers& players) const;

 private:
  struct RoomsOfKind {
    KeptRoomsAndHistory played;
    std::vector<ReportedFile> files;
  };

  std::filesystem::path path_;
  const Config& config_;
  std::map<std::string, RoomsOfKind> by_kind_;
  size_t rooms_shown_ = 0;
};

}  // namespace roomsmith::app
