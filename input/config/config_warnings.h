// Warnings about settings that are valid and are obeyed, but are probably not what the user meant.
#pragma once

#include <string>
#include <vector>

#include "generator/settings.h"
#include "input/config/config.h"

namespace roomsmith {

// Checks the merging, the engagement formula and the rules' formulas. Each warning starts with its
// file and key.
std::vector<std::string> likely_mistakes(const Config& config);

// Warns about doors and a start that the user asked for but that another key overrides.
std::vector<std::string> constraint_warnings(const Config& config,
                                             const GeneratorSettings& settings);

}  // namespace roomsmith
