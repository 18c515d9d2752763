#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

void make_folder(const std::filesystem::path& path);

// Writes the file whole or not at all, and makes its folder.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// The same, and on the disk before it returns, so that it outlasts a power cut.
void write_lasting_file(const std::filesystem::path& path, std::string_view bytes);

// Removes what a killed job left half written in place of this file.
void remove_drafts_of(const std::filesystem::path& path);

// Keeps other jobs from a folder or a file for as long as it lives, however its own job ends.
class Claim {
 public:
  // Throws when another job has it. For a file, a hidden one beside it is locked.
  Claim(const std::filesystem::path& path, bool is_folder);
  ~Claim();
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;

 private:
  std::filesystem::path lock_file_;
  int descriptor_;
};

// A folder that a command writes into. A hidden list in it names what roomsmith wrote there, and
// nothing else is ever replaced or removed.
class OutputFolder {
 public:
  // Throws when the folder holds anything and `force` is off, or when one of the `expected` files
  // is there and is not roomsmith's.
  OutputFolder(std::filesystem::path path, bool force,
               const std::vector<std::string>& expected = {});

  const std::filesystem::path& path() const { return path_; }
  // Throws when a file that roomsmith wrote, but for this one, has been changed since.
  void refuse_changes_but_to(const std::string& name) const;

  // Any thread may call it.
  void write(const std::string& name, std::string_view bytes, bool is_lasting = false);
  std::vector<std::string> written() const { return {written_.begin(), written_.end()}; }
  // Removes what an earlier command wrote and this one did not, unless it was changed since.
  void remove_stale();

 private:
  void refuse_foreign(const std::string& name) const;
  void append_to_list(const std::string& line);

  std::filesystem::path path_;
  std::optional<Claim> claim_;
  std::mutex in_use_;
  std::map<std::string, std::string> ours_;  // to a hash of what was written
  std::set<std::string>
      listed_;  // every line of the list, as a killed job may not have written the last
  std::set<std::string> written_;
  std::ofstream list_;
};

}  // namespace roomsmith
