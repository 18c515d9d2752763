#pragma once

#include "app/job.h"
#include "app/project.h"

namespace roomsmith::app {

// Fits a score to the rooms in `paths`, which the designer admires, and writes it as a config.
// Returns what it learned, in words.
std::string fit_taste_like(const Project& project, const std::vector<std::string>& paths,
                           const OutputPath& config_file, Job& job);

}  // namespace roomsmith::app
