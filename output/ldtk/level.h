#pragma once

#include "output/ldtk/definitions.h"

namespace roomsmith {

// Where a level goes in its project.
struct LevelSlot {
  std::string identifier;
  std::string iid;
  Cell corner;  // in pixels
  // In such a world LDtk works the corners out, and saves none.
  bool is_in_linear_world = false;
};

// A level with an instance of each of the project's layers and fields. `slots` has its own, and
// those of the levels that its doors lead to, by their names.
JsonDocument ldtk_level(const EditorLevel& level, const std::map<std::string, LevelSlot>& slots,
                        LdtkDefinitions& definitions);

}  // namespace roomsmith
