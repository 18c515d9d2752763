#pragma once

#include <filesystem>
#include <vector>

#include "input/node.h"

namespace roomsmith {

// Each line that is not blank, which must be of this format.
std::vector<Node> read_json_lines(const std::filesystem::path& path, const Format& format);

}  // namespace roomsmith
