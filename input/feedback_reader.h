#pragma once

#include "feedback/settings.h"
#include "input/node.h"

namespace roomsmith {

// The sections run, pool and feedback.
RunSettings read_run_settings(const Node& config, const Tables& tables,
                              const std::vector<std::string>& variables);

}  // namespace roomsmith
