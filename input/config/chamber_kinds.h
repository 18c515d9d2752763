// A kind that only furnishes the chambers of a floor. What is asked of the whole floor, such as its
// size or its counts, is not asked of such a kind.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "input/config/inheritance.h"

namespace roomsmith {

bool only_furnishes_chambers(const Json& config, const std::string& kind);

// Takes the floor's template, start, counts, distances and set pieces out of a config.
void drop_rules_of_whole_floor(Json& config);

}  // namespace roomsmith
