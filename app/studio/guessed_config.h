#pragma once

#include "app/project.h"
#include "app/studio/studio_folder.h"

namespace roomsmith::app {

// Returns the config of the run that wrote the folder, or else the preset that has the game and the
// kind of its first JSON room. It returns nothing if the default config will do.
std::optional<ConfigSource> guessed_config(const StudioFolder& folder);

}  // namespace roomsmith::app
