#pragma once

#include "feedback/settings.h"
#include "input/json_node.h"

namespace roomsmith {

// Reads the sections run, pool, archive, targets and feedback. The existing rooms are read by
// `read_existing`.
RunSettings read_run_settings(const JsonNode& config, const Game& game, const WeightTables& tables,
                              const std::vector<std::string>& variables);

}  // namespace roomsmith
