// What `write_file` needs from each system.
#pragma once

#include <cstdio>
#include <filesystem>

namespace roomsmith {

// These two set errno when they fail.
std::FILE* create_binary_file(const std::filesystem::path& path);
bool sync_file_to_disk(std::FILE* file);

int process_id();

}  // namespace roomsmith
