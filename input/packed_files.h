#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace roomsmith {

// Files that a game hands over in memory, since its own may be packed into an archive. The readers
// find them as if they lay on disk, and before any file that does.
class PackedFiles {
 public:
  // A relative name counts from the current folder.
  void add(const std::filesystem::path& name, std::string text);

  // While this exists, the readers on this thread see the files. `files` may be null.
  class InUse {
   public:
    explicit InUse(const PackedFiles* files);
    ~InUse();
    InUse(const InUse&) = delete;
    InUse& operator=(const InUse&) = delete;

   private:
    const PackedFiles* before_;
  };

  // These three are about the files that are in use on this thread, if any.
  static const PackedFiles* in_use();
  static const std::string* text_of(const std::filesystem::path& file);
  static std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);

 private:
  std::map<std::string, std::string> texts_;  // by absolute path
};

}  // namespace roomsmith
