#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace roomsmith {

// Lists what roomsmith wrote, as "HASH NAME" lines in a hidden file. A line is added before each
// write, so a name may have several hashes. After a killed job, the file may match any of them.
class WrittenFileList {
 public:
  explicit WrittenFileList(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  // Each name with its latest hash.
  const std::map<std::string, std::string>& hashes() const { return hashes_; }
  bool has(const std::string& name) const { return hashes_.contains(name); }
  // Whether the file of this name, beside the list, holds what roomsmith wrote into it.
  bool is_unchanged(const std::string& name) const;

  void add(const std::string& name, std::string_view bytes);
  // Rewrites the list with only these names, and one line for each.
  void keep_only(const std::set<std::string>& names);
  // Writes another list, which has only the entries with these names.
  void copy_to(const std::filesystem::path& other, const std::set<std::string>& names) const;

 private:
  std::filesystem::path path_;
  std::map<std::string, std::string> hashes_;
  std::set<std::string> lines_;
  std::ofstream appended_;
};

}  // namespace roomsmith
