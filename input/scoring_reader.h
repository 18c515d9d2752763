#pragma once

#include "input/node.h"
#include "metrics/engagement.h"

namespace roomsmith {

// All the config's personas, or the one that playtest.persona names.
std::vector<Persona> read_personas(const Node& config);

Engagement read_engagement(const Node& node, const std::vector<std::string>& variables);

}  // namespace roomsmith
