// The names and places of new levels among those that a project has, and its table of contents.
#pragma once

#include "output/ldtk/level.h"

namespace roomsmith {

// The project itself, unless it has several.
std::vector<JsonDocument*> worlds_of(JsonDocument& project);

bool ldtk_has_flag(const JsonDocument& project, const char* flag);

// In the first world, by the levels' names.
std::map<std::string, LevelSlot> slots_for(std::span<const EditorLevel> levels,
                                           JsonDocument& project, LdtkDefinitions& definitions);

// Gathers the entities that a project lists in its `toc`.
class TableOfContents {
 public:
  explicit TableOfContents(JsonDocument& project);

  void add(const JsonDocument& level, Cell corner);
  // Into the project, after the entries of the first world.
  void write();

 private:
  JsonDocument& project_;
  JsonDocument world_iid_;
  std::map<int, JsonDocument> listed_;            // the definitions of such entities, by uid
  std::map<int, JsonDocument::array_t> entries_;  // by the same
};

}  // namespace roomsmith
