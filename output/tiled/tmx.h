#pragma once

#include <string>

#include "output/json.h"

namespace roomsmith {

// One of our maps, given in Tiled's JSON, as its XML.
std::string tmx_of(const JsonDocument& map);

}  // namespace roomsmith
