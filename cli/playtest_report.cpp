#include "cli/playtest_report.h"

namespace roomsmith::cli {
namespace {

namespace fs = std::filesystem;

// A label is a path, and then a place within the file after ':' or '#', which a path may hold too.
fs::path file_of_label(std::string label, const fs::path& page) {
  for (std::error_code ignored; !fs::is_regular_file(label, ignored);) {
    const size_t place = label.find_last_of(":#");
    if (place == std::string::npos) return {};
    label.resize(place);
  }
  return fs::absolute(label).lexically_normal().lexically_relative(
      fs::absolute(page).lexically_normal().parent_path());
}

// Empty for a room that no generator made.
std::string stored_generator(const RoomFile& file) {
  const Node origin = Node::parse(file.stored, file.label)["origin"];
  return origin.is_object() && origin["generator"].is_text() ? origin["generator"].text() : "";
}

}  // namespace

void PlaytestReport::add(const RoomFile& file, const Playtest& playtest) {
  ++played_;
  if (!file.room || rooms_.size() == most_rooms_in_report) return;
  Candidate& room = rooms_.emplace_back(Candidate{*file.room, {}, playtest});
  room.origin.generator = stored_generator(file);
  room.playtest_seed = config_.seed;
  files_.push_back({file.label, file_of_label(file.label, path_)});
}

std::string PlaytestReport::html(const PlaytestSettings& players) const {
  return playtest_report_html(rooms_, files_, played_, {players, config_.variables, config_.run});
}

}  // namespace roomsmith::cli
