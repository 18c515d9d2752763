// A template is the user's own word, so it wins over what only a preset said. Where it is at odds
// with something else of the user's, neither wins, and the conflict is named.
#pragma once

#include "generator/settings.h"
#include "input/config/config.h"

namespace roomsmith {

// The template's pins, if there are any, on a ground of floor.
Room template_as_room(const GeneratorSettings& settings);

// Changes the start, counts and distances of presets as the template needs. Each game settles its
// own doors and border.
void give_way_to_template(const Config& config, GeneratorSettings& settings);

// The config with those changes and the template's size written in, so that it gives the same rooms
// once it is saved as a file of the user's.
ConfigLayers with_template_applied(const Config& config, const GeneratorSettings& settings);

}  // namespace roomsmith
