#pragma once

#include <cstddef>

namespace roomsmith::limits {

constexpr int min_side = 5;
constexpr int max_side = 512;
constexpr int max_area = 65'536;
constexpr int max_tile_kinds = 255;
constexpr int max_resources = 12;
constexpr size_t max_file_bytes = size_t{64} << 20;
constexpr int max_nesting = 64;

}  // namespace roomsmith::limits
