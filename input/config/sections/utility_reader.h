#pragma once

#include "agent/utility.h"
#include "input/json_node.h"

namespace roomsmith {

// An option that is absent scores 0.
utility::Settings read_utility(const JsonNode& node);

}  // namespace roomsmith
