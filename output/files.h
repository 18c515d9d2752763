#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// Writes the file whole or not at all, and makes its folder.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// A folder that a command writes into. A hidden list in it names what roomsmith wrote there, and
// nothing else is ever replaced or removed.
class OutputFolder {
 public:
  // Throws when the folder holds anything and `force` is off, or when one of the `expected` files
  // is there and is not roomsmith's.
  OutputFolder(std::filesystem::path path, bool force,
               const std::vector<std::string>& expected = {});

  const std::filesystem::path& path() const { return path_; }
  // Any thread may call it.
  void write(const std::string& name, std::string_view bytes);
  std::vector<std::string> written() const { return {written_.begin(), written_.end()}; }
  // Removes what an earlier command wrote and this one did not, unless it was changed since.
  void remove_stale();

 private:
  void refuse_foreign(const std::string& name) const;
  void append_to_list(const std::string& line);

  std::filesystem::path path_;
  std::mutex in_use_;
  std::map<std::string, std::string> ours_;  // to a hash of what was written
  std::set<std::string> written_;
  std::ofstream list_;
};

}  // namespace roomsmith
