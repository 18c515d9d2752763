#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "output/files/overwrite_guard.h"
#include "platform/file_lock.h"
#include "platform/files.h"

namespace roomsmith {

// A folder that a command writes into. A hidden list in it names what roomsmith wrote there, and
// nothing else is ever replaced or removed.
class OutputFolder {
 public:
  // A dungeon can share a folder with a run or other rooms. Each replaces only its own kind.
  enum class Contents : uint8_t { rooms, dungeon };

  // Throws when the folder is not empty and `force` is off, or when one of the `expected` files
  // exists and roomsmith did not write it.
  OutputFolder(std::filesystem::path path, bool force, OverwriteGuard& guard,
               const std::vector<std::string>& expected = {});

  // Returns the names of the files in a folder that belong to a dungeon.
  static std::set<std::string> dungeon_files(const std::filesystem::path& folder);

  const std::filesystem::path& path() const { return path_; }
  // Throws when any file that roomsmith wrote for the rooms has been changed, except for `name`.
  void require_unchanged_except(const std::string& name) const;
  // Whether the folder holds any map that roomsmith wrote for an editor, other than these.
  bool has_maps_besides(const std::set<std::string>& names) const;

  // Any thread may call it.
  void write(const std::string& name, std::string_view bytes, bool sync_to_disk = false);
  // Counts the files that an earlier command wrote in this subfolder as written by this one.
  void carry_on_with(std::string_view subfolder);
  std::vector<std::string> written() const { return {written_.begin(), written_.end()}; }
  // Moves everything that an earlier run wrote into one backup folder.
  void set_rooms_aside(std::string_view reason);
  // Removes the files that an earlier command of this kind wrote and this one did not. Inputs and
  // changed files stay, and so do the files that any maps among them need.
  void remove_stale(Contents contents = Contents::rooms);

 private:
  void refuse_foreign(const std::string& name) const;
  void remove_temporary_files() const;
  // Whether the file was changed after it was written, or is an input of this command.
  bool is_the_users(const std::string& name) const;
  bool has_a_map_of_the_users();

  std::filesystem::path path_;
  OverwriteGuard& guard_;
  FileLock lock_;
  WrittenFileList list_;
  std::set<std::string> dungeon_files_;
  std::mutex in_use_;
  std::set<std::string> written_;
  bool has_kept_a_map_ = false;
  std::optional<std::vector<std::string>> users_maps_;  // found when first needed
};

}  // namespace roomsmith
