#pragma once

#include "app/rooms/persona_means.h"

namespace roomsmith::cli {

// Returns a table with a row for each persona. With `before`, each persona has one row for the old
// agent and one for the new.
std::string persona_table(const app::PersonaMeans& means,
                          const std::optional<app::PersonaMeans>& before = std::nullopt);

}  // namespace roomsmith::cli
