#pragma once

#include "input/json_node.h"
#include "metrics/engagement.h"

namespace roomsmith {

// All the config's personas, or the one that playtest.persona names.
std::vector<Persona> read_personas(const JsonNode& config);

// Returns the variable's index. Errors point at `node`, which is where the name was written.
size_t variable_named(const std::vector<std::string>& variables, const std::string& name,
                      const JsonNode& node);

EngagementScorer read_engagement(const JsonNode& node, const std::vector<std::string>& variables);

}  // namespace roomsmith
