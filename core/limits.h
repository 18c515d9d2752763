#pragma once

#include <cstddef>
#include <cstdint>

namespace roomsmith::limits {

constexpr int min_side = 5;
constexpr int max_side = 512;
constexpr int max_area = 65'536;
constexpr int max_tile_kinds = 255;
constexpr int max_resources = 12;
constexpr int max_signals = 32;
constexpr size_t max_room_kinds = 64;
constexpr size_t max_file_bytes = size_t{64} << 20;
constexpr int max_nesting = 64;
// These limits keep the memory needed to read even the largest file under 1 GiB.
constexpr size_t max_json_values = 4'000'000;
// The most entries in one object or list. Lists of tiles and of network parameters are exempt.
constexpr size_t max_entries = 300'000;
constexpr int64_t max_batch_tiles = 50'000'000;
// A training checkpoint stores three numbers for each parameter, and must stay within the file
// limits above.
constexpr size_t max_trained_parameters = 1'000'000;

}  // namespace roomsmith::limits
