#pragma once

#include "output/json.h"

namespace roomsmith {

// One of LDtk's objects with every key that its schema requires, from output/ldtk/blanks.json.
const JsonDocument& ldtk_blank(const char* kind);

}  // namespace roomsmith
