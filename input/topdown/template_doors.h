#pragma once

#include "generator/settings.h"
#include "input/config/config.h"

namespace roomsmith::topdown {

// Changes the doors and the border that came from presets to fit the template.
void settle_doors(const Config& config, const RoomTemplate& pins, GeneratorSettings& settings);

}  // namespace roomsmith::topdown
