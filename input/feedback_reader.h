#pragma once

#include "feedback/settings.h"
#include "input/node.h"

namespace roomsmith {

// The sections run, pool, archive, targets and feedback. The existing rooms are left to
// `read_existing`.
RunSettings read_run_settings(const Node& config, const Tables& tables,
                              const std::vector<std::string>& variables);

}  // namespace roomsmith
