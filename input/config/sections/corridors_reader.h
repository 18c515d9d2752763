#pragma once

#include "generator/corridor_settings.h"
#include "input/config/config.h"

namespace roomsmith {

// Reads the section `corridors`, and loads the kinds that tables.furnishing names. Returns null if
// that generator has no weight.
std::shared_ptr<const CorridorSettings> read_corridor_settings(const Config& config);

}  // namespace roomsmith
