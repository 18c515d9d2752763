#pragma once

#include "output/ldtk_definitions.h"

namespace roomsmith {

// A level with an instance of each of the project's layers and fields. `corner` is in pixels.
Document ldtk_level(const EditorLevel& level, Cell corner, LdtkDefinitions& definitions);

}  // namespace roomsmith
