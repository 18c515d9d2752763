#include "app/rooms/reports.h"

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

// Returns the name of the generator that made a room, or an empty string if none did.
std::string stored_generator(const RoomOrReadError& file) {
  const JsonNode origin = JsonNode::parse(file.stored, file.label)["origin"];
  return origin.is_object() && origin["generator"].is_text() ? origin["generator"].text() : "";
}

ReportSettings report_settings(const Config& config, const PlaytestSettings& players) {
  return {players, config.variables, config.run, [&players](const CandidateRoom& room) {
            return replay_playtest(room.room, players, room.playtest.episodes, room.playtest_seed);
          }};
}

}  // namespace

std::string run_report_html(const KeptRoomsAndHistory& result, const Config& config,
                            const PlaytestSettings& players) {
  std::vector<ReportedFile> files(std::min(result.kept.size(), most_rooms_in_report));
  for (size_t i = 0; i < files.size(); ++i)
    files[i].path = "rooms/" + result.kept[i].room.id() + ".json";
  return report_html(result, files, report_settings(config, players));
}

void PlaytestReportBuilder::add(const RoomOrReadError& file, const PlaytestResult& playtest) {
  ++played_;
  if (!file.room || rooms_.size() == most_rooms_in_report) return;
  CandidateRoom& room = rooms_.emplace_back(CandidateRoom{*file.room, {}, playtest});
  room.origin.generator = stored_generator(file);
  room.playtest_seed = config_.seed;
  files_.push_back({file.label, file_of_label(file.label, path_)});
}

std::string PlaytestReportBuilder::html(const PlaytestSettings& players) const {
  KeptRoomsAndHistory result;
  result.kept = rooms_;
  result.rooms_made = played_;
  EliteArchive::State cells{config_.run.pool.axes};
  EliteArchive archive(config_.run.pool, cells);
  archive.lay_out(result.kept, {});
  for (CandidateRoom& room : result.kept) archive.judge(room);
  result.archive = archive.map(result.kept);
  return report_html(result, files_, report_settings(config_, players));
}

}  // namespace roomsmith::app
