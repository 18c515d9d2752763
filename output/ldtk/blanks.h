#pragma once

#include "output/json.h"

namespace roomsmith {

// Returns a blank LDtk object from output/ldtk/blanks.json, with every key that the schema
// requires.
const JsonDocument& ldtk_blank(const char* kind);

}  // namespace roomsmith
