#pragma once

#include <set>
#include <string>
#include <vector>

#include "output/json.h"
#include "output/ldtk/project.h"

namespace roomsmith {

// Saves a project with new levels in its first world. The project is one file as long as it stays
// within the limits for an ordinary input. Beyond them every level gets its own file, as with
// LDtk's option for separate level files. Levels are held as text, and only until that is decided.
class LdtkProjectFileWriter {
 public:
  LdtkProjectFileWriter(JsonDocument& project, size_t new_levels, const LdtkFileOutput& target);

  void add(JsonDocument level);
  // Saves the project, with the definitions that it has at the time of this call.
  void finish();
  // Whether the project had its levels inline, and they had to be moved to separate files.
  bool was_split() const { return was_split_; }

 private:
  struct NewLevel {
    JsonDocument summary;  // the level without its layers, as a project lists a separate level
    std::string text;      // empty once it is saved
  };

  void split();
  void save_apart(JsonDocument& summary, size_t index, const std::string& text);
  void save_readable(const std::string& name, const std::string& text);
  std::string joined_text();

  JsonDocument& project_;
  const LdtkFileOutput& target_;
  size_t first_index_;
  size_t new_levels_;
  bool is_apart_;
  bool was_split_ = false;
  std::vector<NewLevel> levels_;
  size_t waiting_bytes_ = 0;
  size_t waiting_values_ = 0;
  std::set<std::string> level_keys_;  // the keys of the levels that have files
};

}  // namespace roomsmith
