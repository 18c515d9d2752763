// A template comes from the user, so it overrides values that only a preset gave. If it conflicts
// with another of the user's settings, neither wins, and an error names the conflict.
#pragma once

#include "generator/settings.h"
#include "input/config/config.h"

namespace roomsmith {

// Returns a room of floor with the template's pinned tiles, if there are any.
Room template_as_room(const GeneratorSettings& settings);

// Changes the start, counts and distances that came from presets to fit the template. Each game
// adjusts its own doors and border.
void fit_presets_to_template(const Config& config, GeneratorSettings& settings);

// Returns the config with those changes and the template's size written in, so that it gives the
// same rooms after it is saved as a user's file.
ConfigLayers with_template_applied(const Config& config, const GeneratorSettings& settings);

}  // namespace roomsmith
