#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

#include "output/json.h"
#include "platform/files.h"

namespace roomsmith::app {

// The folder that a studio works in. Every path that the studio writes to comes from here.
class StudioFolder {
 public:
  static constexpr std::string_view own_folder = ".roomsmith-studio";
  static constexpr std::string_view drawn_folder = "drawn";
  static constexpr std::string_view runs_folder = "runs";
  static constexpr std::string_view exports_folder = "exports";
  // A run's own copies of the marks, within its folder.
  static constexpr std::string_view run_likes_name = ".roomsmith-liked.jsonl";
  static constexpr std::string_view run_rejections_name = ".roomsmith-rejected.jsonl";

  // Makes the folder if it is missing.
  explicit StudioFolder(const std::string& path);

  const std::filesystem::path& root() const { return root_; }
  // Whether the path, with its links followed, lies in the folder.
  bool holds(const std::filesystem::path& path) const;
  // Throws if the name leads out of the folder.
  std::filesystem::path path_of(const std::filesystem::path& name) const;
  std::filesystem::path own_path(const std::filesystem::path& name) const {
    return path_of(own_folder / name);
  }
  // Follows a link, so that writing changes the file and leaves the link. Throws if it leads out.
  std::filesystem::path file_to_change(const std::filesystem::path& file) const;
  // Removes the folder's own path from the start, and returns the rest as valid UTF-8.
  std::string name_of(const std::string& path) const;
  // Returns the first of PREFIX1SUFFIX, PREFIX2SUFFIX and so on that is not a file and not `taken`.
  std::filesystem::path unused_path(const std::string& prefix, std::string_view suffix,
                                    const std::set<std::string>& taken = {}) const;
  // These number the subfolders of `parent` from 001.
  std::optional<std::filesystem::path> newest_in(const std::filesystem::path& parent) const;
  std::filesystem::path next_in(const std::filesystem::path& parent) const;

  // Copies files to where every command keeps what it replaces.
  void keep_old(const std::vector<std::filesystem::path>& files) const;
  // Reads a JSON file whole and in order, to change a part of it. Throws if it is not JSON.
  static JsonDocument read_document(const std::filesystem::path& file);
  // Keeps the old file if it has comments or a layout of its own, which would be lost.
  void write_document(const std::filesystem::path& file, const JsonDocument& document) const;

 private:
  std::filesystem::path root_;
};

}  // namespace roomsmith::app
