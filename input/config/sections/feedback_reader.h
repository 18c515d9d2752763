#pragma once

#include "feedback/settings.h"
#include "input/config/variables.h"

namespace roomsmith {

// Reads the sections run, pool, archive, targets and feedback. The existing rooms are read by
// `read_existing`.
RunSettings read_run_settings(const JsonNode& config, const Game& game, const WeightTables& tables,
                              const ConfigVariables& variables);

}  // namespace roomsmith
