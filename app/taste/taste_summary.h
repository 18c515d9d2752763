#pragma once

#include <string>

#include "metrics/taste/taste.h"

namespace roomsmith::app {

// Says how well a fit agrees with the answers, and what it learned. `basis` describes what it was
// fitted to, such as "40 answers".
std::string describe_taste(const TasteFit& fit, const TasteAgreement& agreement,
                           const EngagementScorer& before,
                           const std::vector<std::string>& variables, const std::string& basis);

}  // namespace roomsmith::app
