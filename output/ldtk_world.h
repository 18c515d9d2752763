// The names and places of new levels among those that a project has, and its table of contents.
#pragma once

#include "output/ldtk_level.h"

namespace roomsmith {

// The project itself, unless it has several.
std::vector<Document*> worlds_of(Document& project);

bool ldtk_has_flag(const Document& project, const char* flag);

// In the first world, by the levels' names.
std::map<std::string, LevelSlot> slots_for(std::span<const EditorLevel> levels, Document& project,
                                           LdtkDefinitions& definitions);

// Gathers the entities that a project lists in its `toc`.
class TableOfContents {
 public:
  explicit TableOfContents(Document& project);

  void add(const Document& level, Cell corner);
  // Into the project, after the entries of the first world.
  void write();

 private:
  Document& project_;
  Document world_iid_;
  std::map<int, Document> listed_;            // the definitions of such entities, by uid
  std::map<int, Document::array_t> entries_;  // by the same
};

}  // namespace roomsmith
