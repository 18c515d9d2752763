// Knows which keys of a config name files.
#pragma once

#include <filesystem>

#include "input/json_node.h"

namespace roomsmith {

// Makes the paths absolute, since paths in a config are relative to the config's folder.
void anchor_paths(Json& config, const std::filesystem::path& folder);

// Removes the keys that name files, so that the config can be moved to another machine.
void erase_paths(Json& config);

}  // namespace roomsmith
