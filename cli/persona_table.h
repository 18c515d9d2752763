#pragma once

#include "app/rooms/persona_means.h"

namespace roomsmith::cli {

// A row for each persona. With `before`, each has one row for the old agent and one for the new.
std::string persona_table(const app::PersonaMeans& means,
                          const std::optional<app::PersonaMeans>& before = std::nullopt);

}  // namespace roomsmith::cli
