#include "output/files/overwrite_guard.h"

#include <algorithm>

#include "core/paths.h"
#include "platform/files.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

constexpr int most_files_named = 5;

// Each command gets a new folder, so that an earlier backup is never replaced.
fs::path new_numbered_folder(const fs::path& parent) {
  make_folder(parent);
  for (int number = 1;; ++number) {
    fs::path folder = parent / std::to_string(number);
    std::error_code error;
    if (fs::create_directory(folder, error)) return folder;
    if (error && error != std::errc::file_exists) throw cannot_write(folder, error);
  }
}

}  // namespace

void OverwriteGuard::note_input(const fs::path& file) {
  const std::lock_guard lock(in_use_);
  unresolved_inputs_.push_back(file);
}

void OverwriteGuard::exempt_input(const fs::path& file) {
  const std::lock_guard lock(in_use_);
  exempt_.insert(resolved_path(file));
}

bool OverwriteGuard::is_input(const fs::path& file) {
  const std::lock_guard lock(in_use_);
  for (const fs::path& input : unresolved_inputs_) inputs_.insert(resolved_path(input));
  unresolved_inputs_.clear();
  const fs::path place = resolved_path(file);
  return inputs_.contains(place) && !exempt_.contains(place);
}

bool OverwriteGuard::is_input_or_its_picture(const fs::path& file) {
  if (is_input(file)) return true;
  const auto is_its_room = [&](const char* extension) {
    return is_input(fs::path(file).replace_extension(extension));
  };
  return file.extension() == ".png" &&
         std::ranges::any_of(std::array{".json", ".txt", ".tmx", ".tmj", ".tscn"}, is_its_room);
}

bool OverwriteGuard::before_replacing(const WrittenFileList& list, const std::string& name,
                                      std::string_view bytes, bool is_needed) {
  const fs::path folder = list.path().parent_path();
  if (!fs::exists(folder / name)) return false;
  // No backup is needed if the file stays the same or is only appended to.
  const std::optional<std::string> old = bytes_of_file(folder / name);
  if (old && bytes.starts_with(*old)) return false;
  std::string_view reason;
  if (is_needed) reason = "belongs to maps that you have changed or given";
  if (is_input(folder / name)) reason = "is an input of this command";
  if (!list.is_unchanged(name))
    reason = list.has(name) ? "was changed after roomsmith wrote it" : "may hold your changes";
  if (!reason.empty()) back_up(folder, name, reason);
  return !reason.empty();
}

void OverwriteGuard::back_up(const fs::path& folder, const std::string& name,
                             std::string_view reason) {
  const std::lock_guard lock(in_use_);
  fs::path& aside = aside_folders_[folder];
  if (aside.empty()) aside = new_numbered_folder(folder / folder_name);
  make_folder((aside / name).parent_path());
  std::error_code error;
  fs::copy(folder / name, aside / name, fs::copy_options::recursive, error);
  if (error) throw cannot_write(aside / name, error);
  if (++files_kept_ <= most_files_named) {
    tell_(fmt::format("{} {}, so the old file is kept as {}", path_text(folder / name), reason,
                      path_text(aside / name)));
  } else if (files_kept_ == most_files_named + 1) {
    tell_(fmt::format("More old files are kept in {}", path_text(aside)));
  }
}

}  // namespace roomsmith
