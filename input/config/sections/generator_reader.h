#pragma once

#include "generator/settings.h"
#include "input/config/config.h"

namespace roomsmith {

// Opens the template, if there is one. The examples are left to `read_examples`.
GeneratorSettings read_generator_settings(const Config& config);

}  // namespace roomsmith
