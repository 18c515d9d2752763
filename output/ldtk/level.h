#pragma once

#include "output/ldtk/definitions.h"

namespace roomsmith {

// Where a level goes in its project.
struct LdtkLevelPlacement {
  std::string identifier;
  std::string iid;
  Cell corner;  // in pixels
  // In a linear world, LDtk computes the corners itself and does not save them.
  bool is_in_linear_world = false;
};

// Returns a level with an instance of each of the project's layers and fields. `slots` must hold,
// by name, this level's slot and those of the levels that its doors lead to.
JsonDocument ldtk_level(const EditorLevel& level,
                        const std::map<std::string, LdtkLevelPlacement>& slots,
                        LdtkDefinitionMapper& definitions);

}  // namespace roomsmith
