#include "app/studio/studio_folder.h"

#include "core/paths.h"
#include "core/text/parsing.h"
#include "input/files.h"
#include "input/json_node.h"
#include "output/files/overwrite_guard.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

int number_of_folder(const fs::path& folder) {
  return parse_whole_number(folder.filename().string(), 999'999).value_or(0);
}

}  // namespace

StudioFolder::StudioFolder(const std::string& path) {
  if (fs::exists(path) && !fs::is_directory(path))
    throw InputError("{}: is a file; give the folder that holds your rooms", path);
  make_folder(path);
  root_ = resolved_path(path);
}

bool StudioFolder::holds(const fs::path& path) const {
  const fs::path within = resolved_path(path).lexically_relative(root_);
  return !within.empty() && *within.begin() != "..";
}

fs::path StudioFolder::path_of(const fs::path& name) const {
  if (stays_inside(name) && holds(root_ / name)) return root_ / name;
  throw InputError("{}: leads out of {}, and the studio stays within it; remove the link",
                   path_text(name), path_text(root_));
}

fs::path StudioFolder::file_to_change(const fs::path& file) const {
  return resolved_path(path_of(file.lexically_relative(root_)));
}

std::string StudioFolder::name_of(const std::string& path) const {
  return JsonDocument::parse(one_line(path.substr(path_text(root_ / "").size())));
}

fs::path StudioFolder::unused_path(const std::string& prefix, std::string_view suffix,
                                   const std::set<std::string>& taken) const {
  for (int number = 1;; ++number) {
    const std::string name = fmt::format("{}{}{}", prefix, number, suffix);
    if (!taken.contains(name) && !fs::exists(fs::symlink_status(root_ / name)))
      return path_of(name);
  }
}

std::optional<fs::path> StudioFolder::newest_in(const fs::path& parent) const {
  std::optional<fs::path> newest;
  std::error_code missing;
  for (const fs::path& entry : fs::directory_iterator(root_ / parent, missing)) {
    if (number_of_folder(entry) > (newest ? number_of_folder(*newest) : 0) && holds(entry))
      newest = entry;
  }
  return newest;
}

fs::path StudioFolder::next_in(const fs::path& parent) const {
  const std::optional<fs::path> newest = newest_in(parent);
  return path_of(parent / fmt::format("{:03}", newest ? number_of_folder(*newest) + 1 : 1));
}

void StudioFolder::keep_old(const std::vector<fs::path>& files) const {
  path_of(OverwriteGuard::folder_name);
  OverwriteGuard guard([](const std::string&) {});
  for (const fs::path& file : files)
    guard.back_up(root_, path_text(file.lexically_relative(root_)), "");
}

JsonDocument StudioFolder::read_document(const fs::path& file) {
  const std::string text = read_text(file);
  // This parser says where an error is, and holds the file to the limits.
  const JsonNode checked = JsonNode::parse(text, path_text(file));
  if (!checked.is_object()) throw checked.error("must be a JSON object; mend it, or remove it");
  return JsonDocument::parse(text, nullptr, true, true);
}

void StudioFolder::write_document(const fs::path& file, const JsonDocument& document) const {
  if (const std::optional<std::string> old = bytes_of_file(file)) {
    const JsonDocument parsed = JsonDocument::parse(*old, nullptr, false);
    if (parsed.is_discarded() || pretty_json(parsed) != *old) keep_old({file});
  }
  write_file(file, pretty_json(document), true);
}

}  // namespace roomsmith::app
