#pragma once

#include "input/config/variables.h"

namespace roomsmith {

// All the config's personas, or the one that playtest.persona names.
std::vector<Persona> read_personas(const JsonNode& config);

// Terms that come from play are left out if the playtest is switched off.
EngagementScorer read_engagement(const JsonNode& node, const ConfigVariables& variables);

}  // namespace roomsmith
