#include "output/ldtk/files.h"

#include <filesystem>
#include <utility>

#include "core/editors/ldtk_json_filter.h"
#include "core/error.h"
#include "core/limits.h"
#include "output/ldtk/world.h"

namespace roomsmith {

namespace {

size_t values_in(const JsonDocument& document) {
  size_t values = 1;
  if (!document.is_structured()) return values;
  for (const JsonDocument& member : document) values += values_in(member);
  return values;
}

}  // namespace

LdtkProjectFileWriter::LdtkProjectFileWriter(JsonDocument& project, size_t new_levels,
                                             const LdtkFileOutput& target)
    : project_(project),
      target_(target),
      first_index_(worlds_of(project).front()->at("levels").size()),
      new_levels_(new_levels),
      is_apart_(project.at("externalLevels") == true) {}

void LdtkProjectFileWriter::add(JsonDocument level) {
  std::string text = pretty_json(level);
  if (!is_apart_) waiting_values_ += values_in(level);
  level["layerInstances"] = nullptr;
  if (is_apart_) {
    save_apart(level, first_index_ + levels_.size(), text);
    levels_.push_back({std::move(level), ""});
    return;
  }
  text.shrink_to_fit();
  // In the project's file each line is indented by at least this much more.
  constexpr size_t indent = 4;
  waiting_bytes_ += text.size() + indent * (std::ranges::count(text, '\n') - 1);
  levels_.push_back({std::move(level), std::move(text)});
  if (waiting_bytes_ > target_.most_bytes || waiting_values_ > limits::max_json_values) split();
}

void LdtkProjectFileWriter::finish() {
  if (!is_apart_) {
    const std::string text = joined_text();
    LdtkJsonFilter filter;
    filter.feed(text);
    if (text.size() <= target_.most_bytes && filter.all_values() <= limits::max_json_values)
      return target_.save(target_.file_name, text);
    split();
  }
  JsonDocument& list = worlds_of(project_).front()->at("levels");
  for (NewLevel& level : levels_) list.push_back(std::move(level.summary));
  save_readable(target_.file_name, pretty_json(project_));
}

void LdtkProjectFileWriter::split() {
  is_apart_ = was_split_ = true;
  project_["externalLevels"] = true;
  size_t index = 0;
  size_t places_to_skip = new_levels_;  // the new levels are numbered after the first world's

  for (JsonDocument* world : worlds_of(project_)) {
    for (JsonDocument& level : world->at("levels")) {
      if (!level.at("layerInstances").is_null()) save_apart(level, index, pretty_json(level));
      ++index;
    }
    index += std::exchange(places_to_skip, 0);
  }
  for (size_t i = 0; i < levels_.size(); ++i)
    save_apart(levels_[i].summary, first_index_ + i, std::exchange(levels_[i].text, {}));
}

void LdtkProjectFileWriter::save_apart(JsonDocument& summary, size_t index,
                                       const std::string& text) {
  const std::string identifier = summary.at("identifier");
  // Two levels whose names differ only in case would share a file on some systems.
  const bool is_numbered = !level_keys_.insert(identifier_key(identifier)).second ||
                           ldtk_has_flag(project_, "PrependIndexToLevelFileNames");
  const std::string path =
      fmt::format("{}/{}{}.ldtkl", std::filesystem::path(target_.file_name).stem().string(),
                  is_numbered ? fmt::format("{:04}-", index) : "", identifier);
  save_readable(path, text);
  summary["externalRelPath"] = path;
  summary["layerInstances"] = nullptr;
}

void LdtkProjectFileWriter::save_readable(const std::string& name, const std::string& text) {
  LdtkJsonFilter filter;
  // A text cannot hold more values than bytes.
  if (text.size() > limits::max_json_values) filter.feed(text);
  if (filter.is_past_byte_limits() || filter.kept_values() > limits::max_json_values) {
    throw InputError(
        "{}: could not be read again, as it would pass the limit of {} MiB or of {} values; export "
        "{}",
        name, limits::max_ldtk_text_bytes >> 20, limits::max_json_values,
        name == target_.file_name ? "fewer rooms at a time" : "smaller rooms");
  }
  target_.save(name, text);
}

// The project is formatted with a placeholder, which is then replaced by the text of the new
// levels.
std::string LdtkProjectFileWriter::joined_text() {
  // The placeholder is long enough to get its own line. No text in LDtk's files has such
  // characters.
  const JsonDocument stand_in = std::string(32, '\x01');
  JsonDocument& list = worlds_of(project_).front()->at("levels");
  list.push_back(stand_in);
  const std::string frame = pretty_json(project_);
  list.erase(list.size() - 1);
  const size_t start = frame.rfind(one_line(stand_in));
  const std::string line_break = "\n" + std::string(start - frame.rfind('\n', start) - 1, ' ');
  std::string text = frame.substr(0, start);
  text.reserve(frame.size() + waiting_bytes_ + levels_.size() * line_break.size());
  for (const NewLevel& level : levels_) {
    if (&level != &levels_.front()) text += "," + line_break;
    for (const char letter : std::string_view(level.text).substr(0, level.text.size() - 1)) {
      if (letter == '\n') {
        text += line_break;
      } else {
        text += letter;
      }
    }
  }
  return text.append(frame, start + one_line(stand_in).size());
}

}  // namespace roomsmith
