// What a config may say, and is obeyed as it says it, but most likely does not mean.
#pragma once

#include <string>
#include <vector>

#include "generator/settings.h"
#include "input/config/config.h"

namespace roomsmith {

// For the engagement's formula and those of the rules. Each begins with its file and key.
std::vector<std::string> formula_warnings(const Config& config);

// For the doors and the start that the user asked for and that another key overrules.
std::vector<std::string> constraint_warnings(const Config& config,
                                             const GeneratorSettings& settings);

}  // namespace roomsmith
