#pragma once

#include <string>

#include "output/json.h"

namespace roomsmith {

// Converts one of our maps from Tiled's JSON to its XML.
std::string tmx_of(const JsonDocument& map);

}  // namespace roomsmith
