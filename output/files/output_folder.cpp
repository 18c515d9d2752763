#include "output/files/output_folder.h"

#include <algorithm>

#include "core/paths.h"
#include "output/editors/atlas.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view list_name = ".roomsmith-files";
// This second list says which of the listed files belong to a dungeon.
constexpr std::string_view dungeon_list_name = ".roomsmith-dungeon-files";

fs::path unless_a_file(fs::path path) {
  if (fs::exists(path) && !fs::is_directory(path))
    throw InputError("{}: is a file; give --out a folder", path_text(path));
  return path;
}

bool is_map(const fs::path& name) {
  return name.extension() == ".tmx" || name.extension() == ".tmj" || name.extension() == ".ldtk" ||
         name.extension() == ".tscn";
}

bool is_part_of_maps(const fs::path& name) {
  const bool is_atlas = path_text(name).starts_with(TileAtlas::usual_stem) &&
                        (name.extension() == ".png" || name.extension() == ".tres");
  return is_atlas || name.extension() == ".ldtkl";
}

std::set<std::string> names_in(const WrittenFileList& list) {
  std::set<std::string> names;
  for (const auto& [name, hash] : list.hashes()) names.insert(name);
  return names;
}

std::set<std::string> dungeon_files_in(const fs::path& folder, const WrittenFileList& list) {
  if (fs::exists(folder / dungeon_list_name))
    return names_in(WrittenFileList(folder / dungeon_list_name));
  // Release 1 kept no such list, and its dungeons shared their folders with nothing.
  const bool is_a_dungeons =
      list.has("dungeon.json") && !list.has("run.json") && !list.has("sheet.png");
  return is_a_dungeons ? names_in(list) : std::set<std::string>{};
}

}  // namespace

std::set<std::string> OutputFolder::dungeon_files(const fs::path& folder) {
  return dungeon_files_in(folder, WrittenFileList(folder / list_name));
}

OutputFolder::OutputFolder(fs::path path, bool force, OverwriteGuard& guard,
                           const std::vector<std::string>& expected)
    : path_(unless_a_file(std::move(path))),
      guard_(guard),
      lock_(path_, true),
      list_(path_ / list_name),
      dungeon_files_(dungeon_files_in(path_, list_)) {
  const auto is_visible = [](const fs::path& entry) {
    return !entry.filename().string().starts_with(".roomsmith-") && !is_temporary_file(entry, "");
  };
  if (!force && std::any_of(fs::directory_iterator(path_), {}, is_visible)) {
    throw InputError(
        "{}: the folder already exists and holds files; choose another --out, or add --force to "
        "replace what roomsmith wrote there",
        path_text(path_));
  }
  for (const std::string& name : expected) refuse_foreign(name);
  require_writable(path_);
  remove_temporary_files();
}

void OutputFolder::remove_temporary_files() const {
  std::set<fs::path> folders{path_};
  for (const auto& [name, hash] : list_.hashes()) folders.insert((path_ / name).parent_path());
  for (const fs::path& folder : folders) {
    std::error_code ignored;
    for (const fs::path& entry : fs::directory_iterator(folder, ignored)) {
      const std::string drafted = entry.stem().stem().string().erase(0, 1);
      if (is_temporary_file(entry, "") &&
          (drafted == list_name || drafted == dungeon_list_name ||
           list_.has(path_text((folder / drafted).lexically_relative(path_)))))
        fs::remove(entry);
    }
  }
}

void OutputFolder::refuse_foreign(const std::string& name) const {
  if (list_.has(name) || !fs::exists(fs::symlink_status(path_ / name))) return;
  throw InputError(
      "{}: roomsmith did not write this file, so even --force leaves it; move it, or "
      "choose another --out",
      path_text(path_ / name));
}

void OutputFolder::require_unchanged_except(const std::string& name) const {
  for (const auto& [other, hash] : list_.hashes()) {
    if (other == name || dungeon_files_.contains(other) || !fs::exists(path_ / other) ||
        list_.is_unchanged(other))
      continue;
    throw InputError(
        "{}: was changed after roomsmith wrote it; move it, or add --force to keep it aside and go "
        "on",
        path_text(path_ / other));
  }
}

bool OutputFolder::has_a_map_of_the_users() {
  if (!users_maps_) {
    users_maps_.emplace();
    for (const auto& [name, hash] : list_.hashes()) {
      if (is_map(name) && !written_.contains(name) && is_the_users(name))
        users_maps_->push_back(name);
    }
  }
  return std::ranges::any_of(*users_maps_,
                             [&](const std::string& name) { return !written_.contains(name); });
}

bool OutputFolder::has_maps_besides(const std::set<std::string>& names) const {
  return std::ranges::any_of(list_.hashes(), [&](const auto& file) {
    return is_map(file.first) && !names.contains(file.first) && fs::exists(path_ / file.first);
  });
}

bool OutputFolder::is_the_users(const std::string& name) const {
  return fs::exists(path_ / name) &&
         (!list_.is_unchanged(name) || guard_.is_input_or_its_picture(path_ / name));
}

void OutputFolder::write(const std::string& name, std::string_view bytes, bool sync_to_disk) {
  if (!stays_inside(name))
    throw InputError("{}: would lie outside {}; rename it", name, path_text(path_));
  {
    const std::lock_guard lock(in_use_);
    refuse_foreign(name);
    if (!written_.contains(name)) {
      const bool is_needed = is_part_of_maps(name) && (has_kept_a_map_ || has_a_map_of_the_users());
      has_kept_a_map_ |= guard_.before_replacing(list_, name, bytes, is_needed) && is_map(name);
    }
    // The file is listed before it is written, so that a killed job never leaves one that --force
    // would mistake for the user's.
    list_.add(name, bytes);
    written_.insert(name);
  }
  write_file(path_ / name, bytes, sync_to_disk);
}

void OutputFolder::carry_on_with(std::string_view subfolder) {
  for (const auto& [name, hash] : list_.hashes()) {
    if (fs::path(name).parent_path() == subfolder && list_.is_unchanged(name))
      written_.insert(name);
  }
}

void OutputFolder::set_rooms_aside(std::string_view reason) {
  std::vector<std::string> names;
  for (const auto& [name, hash] : list_.hashes()) {
    if (!dungeon_files_.contains(name) && fs::exists(path_ / name)) names.push_back(name);
  }
  // No file is removed until all have been copied.
  for (const std::string& name : names) guard_.back_up(path_, name, reason);
  for (const std::string& name : names) fs::remove(path_ / name);
}

void OutputFolder::remove_stale(Contents contents) {
  const bool is_dungeon = contents == Contents::dungeon;
  std::set<std::string> left = written_;
  std::vector<std::string> stale;
  bool is_a_map_left = has_kept_a_map_;
  for (const auto& [name, hash] : list_.hashes()) {
    if (written_.contains(name) || !fs::exists(path_ / name)) continue;
    if (dungeon_files_.contains(name) == is_dungeon && !is_the_users(name)) {
      stale.push_back(name);
    } else {
      left.insert(name);
      is_a_map_left = is_a_map_left || is_map(name);
    }
  }
  for (const std::string& name : stale) {
    if (is_a_map_left && is_part_of_maps(name)) {
      left.insert(name);
    } else {
      fs::remove(path_ / name);
    }
  }
  list_.keep_only(left);
  if (is_dungeon) dungeon_files_.insert(written_.begin(), written_.end());
  if (!dungeon_files_.empty()) list_.copy_to(path_ / dungeon_list_name, dungeon_files_);
}

}  // namespace roomsmith
