#pragma once

#include <filesystem>

#include "input/json_node.h"

namespace roomsmith {

// Parses a Tiled map, tile set or object template. XML is converted to the structure of Tiled's
// JSON, so that one reader handles both.
JsonNode parse_tiled(const std::string& text, const std::string& source);

}  // namespace roomsmith
