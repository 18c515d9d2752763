#pragma once

#include <string>

#include "metrics/taste.h"

namespace roomsmith::cli {

// How well a fit agrees with the answers, and what it learned. `basis` is what it was fitted to.
std::string describe_taste(const TasteFit& fit, const Agreement& agreement,
                           const Engagement& before, const std::vector<std::string>& variables,
                           const std::string& basis);

}  // namespace roomsmith::cli
