// This class alone decides what a command may destroy: only files that roomsmith wrote, that nobody
// has changed since, and that the command does not read. Any other file that is in the way is first
// copied into a hidden folder.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "output/files/written_file_list.h"

namespace roomsmith {

class OverwriteGuard {
 public:
  static constexpr std::string_view folder_name = ".roomsmith-kept";

  // `tell` passes a sentence on to the user.
  explicit OverwriteGuard(std::function<void(const std::string&)> tell) : tell_(std::move(tell)) {}

  // Any thread may call these.
  void note_input(const std::filesystem::path& file);
  // Exempts a file that the command reads only in order to write it again, such as its checkpoint.
  void exempt_input(const std::filesystem::path& file);
  // The picture beside a room counts as part of that input.
  bool is_input_or_its_picture(const std::filesystem::path& file);

  // Call this before the listed file `name` is replaced by `bytes`. `is_needed` says that one of
  // the user's maps depends on the file. Returns true when the old file was backed up.
  bool before_replacing(const WrittenFileList& list, const std::string& name,
                        std::string_view bytes, bool is_needed = false);
  // Backs up a file of the folder and tells the user. In the message, `reason` follows the file
  // name.
  void back_up(const std::filesystem::path& folder, const std::string& name,
               std::string_view reason);

 private:
  bool is_input(const std::filesystem::path& file);

  std::function<void(const std::string&)> tell_;
  std::mutex in_use_;
  // Most commands replace nothing, so links and relative paths are resolved only on demand.
  std::vector<std::filesystem::path> unresolved_inputs_;
  std::set<std::filesystem::path> inputs_;
  std::set<std::filesystem::path> exempt_;
  std::map<std::filesystem::path, std::filesystem::path> aside_folders_;  // by output folder
  int files_kept_ = 0;
};

}  // namespace roomsmith
