#pragma once

#include <filesystem>

#include "input/json_node.h"

namespace roomsmith {

// A map, tile set or object template of Tiled's. XML comes out in the shape of Tiled's JSON, so
// that one reader serves both.
JsonNode parse_tiled(const std::string& text, const std::string& source);

}  // namespace roomsmith
