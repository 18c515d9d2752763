#pragma once

#include <set>
#include <string>
#include <vector>

#include "output/json.h"
#include "output/ldtk/project.h"

namespace roomsmith {

// Saves a project with new levels in its first world. That is one file while it stays within the
// limits of an ordinary input. Past them every level gets a file of its own, as under LDtk's option
// for separate level files. Levels are kept as text, and only until that is decided.
class LdtkFiles {
 public:
  LdtkFiles(JsonDocument& project, size_t new_levels, const LdtkTarget& target);

  void add(JsonDocument level);
  // Saves the project with its definitions as they then are.
  void finish();
  // Whether the project kept its levels in itself, and that had to change.
  bool was_split() const { return was_split_; }

 private:
  struct NewLevel {
    JsonDocument summary;  // all but the layers, which is what a project keeps of a separate level
    std::string text;      // empty once it is saved
  };

  void split();
  void save_apart(JsonDocument& summary, size_t index, const std::string& text);
  void save_readable(const std::string& name, const std::string& text);
  std::string joined_text();

  JsonDocument& project_;
  const LdtkTarget& target_;
  size_t first_index_;
  size_t new_levels_;
  bool is_apart_;
  bool was_split_ = false;
  std::vector<NewLevel> levels_;
  size_t waiting_bytes_ = 0;
  std::set<std::string> level_keys_;  // of those that have files
};

}  // namespace roomsmith
