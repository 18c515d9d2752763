#pragma once

#include "generator/settings.h"
#include "input/config/config.h"

namespace roomsmith {

// Reads the template file too, if there is one. The examples are read by `read_examples`.
GeneratorSettings read_generator_settings(const Config& config);

}  // namespace roomsmith
