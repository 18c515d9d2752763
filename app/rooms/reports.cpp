#include "app/rooms/reports.h"

#include "app/rooms/sheets.h"
#include "input/rooms/room_origin.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

// Returns the file that a label names, relative to the page. A label is a path, which may be
// followed by ':' or '#' and a place within the file. The path itself may hold those characters
// too.
fs::path file_of_label(std::string label, const fs::path& page) {
  for (std::error_code ignored; !fs::is_regular_file(label, ignored);) {
    const size_t place = label.find_last_of(":#");
    if (place == std::string::npos) return {};
    label.resize(place);
  }
  return fs::absolute(label).lexically_normal().lexically_relative(
      fs::absolute(page).lexically_normal().parent_path());
}

ReportedKind reported(const KindResult& kind, std::vector<ReportedFile> files, const Config& config,
                      const KindPlayers& all_players) {
  const Config& own = config.of_kind(kind.name);
  return {kind, std::move(files), all_players.of(own), own.variables, own.run};
}

}  // namespace

std::string run_report_html(std::span<const KindResult> kinds, const Config& config,
                            const KindPlayers& players) {
  size_t all_kept = 0;
  for (const KindResult& kind : kinds) all_kept += kind.result.kept.size();
  std::vector<ReportedKind> parts;
  for (const KindResult& kind : kinds) {
    const std::vector<CandidateRoom>& kept = kind.result.kept;
    // When the page cannot show all the rooms, each kind keeps its share of it.
    std::vector<ReportedFile> files(kept.size() * most_rooms_in_report /
                                    std::max(all_kept, most_rooms_in_report));
    for (size_t i = 0; i < files.size(); ++i)
      files[i].path = "rooms/" + kept[i].room.id() + ".json";
    parts.push_back(reported(kind, std::move(files), config, players));
  }
  return report_html(parts);
}

void PlaytestReportBuilder::add(const RoomOrReadError& file, const PlaytestResult& playtest) {
  if (!file.room) return;
  RoomsOfKind& kind = by_kind_[config_.of_kind(file.room->kind_name).kind_name];
  ++kind.played.rooms_made;
  if (rooms_shown_ == most_rooms_in_report) return;
  ++rooms_shown_;
  CandidateRoom& room = kind.played.kept.emplace_back(CandidateRoom{*file.room, {}, playtest});
  room.origin.generator = stored_origin(file.stored).generator;
  kind.files.push_back({file.label, file_of_label(file.label, path_)});
}

std::string PlaytestReportBuilder::html(const KindPlayers& players) const {
  std::vector<KindResult> kinds;
  for (const auto& [name, rooms] : by_kind_) {
    KeptRoomsAndHistory& result =
        kinds.emplace_back(KindResult{name, abouts_of(config_)[name], 0, rooms.played}).result;
    if (result.kept.empty()) continue;
    const PoolSettings& pool = config_.of_kind(name).run.pool;
    EliteArchive::State cells{pool.axes};
    EliteArchive archive(pool, cells);
    archive.lay_out(result.kept, {});
    for (CandidateRoom& room : result.kept) archive.judge(room);
    result.archive = archive.map(result.kept);
  }
  std::vector<ReportedKind> parts;
  parts.reserve(kinds.size());
  for (const KindResult& kind : kinds)
    parts.push_back(reported(kind, by_kind_.at(kind.name).files, config_, players));
  return report_html(parts);
}

}  // namespace roomsmith::app
