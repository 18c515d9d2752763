#pragma once

#include "app/job.h"
#include "app/project.h"

namespace roomsmith::app {

// The whole config as one file. Throws unless rooms can be made from it.
std::string resolved_config(const Project& project, const Job& job);
// A commented config to start from.
std::string starter_config();
// A JSON Schema, for editors to complete and check keys.
std::string config_schema();
// The names that terms, formulas and rules may use, a line each, with their meanings.
std::string list_variables(const Project& project);

// A config is the user's own as soon as it is written, so this never replaces one.
void write_new_config(const std::string& path, const std::string& text);

}  // namespace roomsmith::app
