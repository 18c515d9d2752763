#pragma once

#include "app/job.h"
#include "app/project.h"

namespace roomsmith::app {

// Returns the whole config as one file. Throws if rooms cannot be made from it.
std::string resolved_config(const Project& project, const Job& job);
// Returns a commented config for the user to start from.
std::string starter_config();
// Returns a JSON Schema, with which editors can complete and check keys.
std::string config_schema();
// Lists the names that terms, formulas and rules may use, one on each line with its meaning.
std::string list_variables(const Project& project);

// Never replaces an existing file, since a config belongs to the user as soon as it is written.
void write_new_config(const std::string& path, const std::string& text);

}  // namespace roomsmith::app
