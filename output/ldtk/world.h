// Names and positions new levels among a project's existing ones, and updates its table of
// contents.
#pragma once

#include "output/ldtk/level.h"

namespace roomsmith {

// Returns the project's worlds, or the project itself if it has no list of worlds.
std::vector<JsonDocument*> worlds_of(JsonDocument& project);

bool ldtk_has_flag(const JsonDocument& project, const char* flag);

// Returns a slot in the first world for each level, by the level's name.
std::map<std::string, LdtkLevelPlacement> slots_for(std::span<const EditorLevel> levels,
                                                    JsonDocument& project,
                                                    LdtkDefinitionMapper& definitions);

// Gathers the entities that a project lists in its `toc`.
class LdtkTableOfContents {
 public:
  explicit LdtkTableOfContents(JsonDocument& project);

  void add(const JsonDocument& level, Cell corner);
  // Writes the entries into the project, after the existing entries of the first world.
  void write();

 private:
  JsonDocument& project_;
  JsonDocument world_iid_;
  std::map<int, JsonDocument> listed_;            // the definitions of such entities, by uid
  std::map<int, JsonDocument::array_t> entries_;  // by the uid of their definition
};

}  // namespace roomsmith
