#pragma once

#include <cstddef>
#include <cstdint>

namespace roomsmith::limits {

constexpr int min_side = 5;
constexpr int max_side = 512;
constexpr int max_area = 65'536;
constexpr int max_tile_kinds = 255;
constexpr int max_resources = 12;
constexpr size_t max_file_bytes = size_t{64} << 20;
constexpr int max_nesting = 64;
// With these, no file of the largest size takes a GiB to read.
constexpr size_t max_json_values = 4'000'000;
constexpr size_t max_entries = 300'000;  // of one object or list, but for tiles and parameters
constexpr int64_t max_batch_tiles = 50'000'000;
// A training's checkpoint holds three numbers for each, and must stay within the limits of a file.
constexpr size_t max_trained_parameters = 1'000'000;

}  // namespace roomsmith::limits
