#pragma once

#include <string>

#include "metrics/taste/taste.h"

namespace roomsmith::app {

// How well a fit agrees with the answers, and what it learned. `basis` is what it was fitted to.
std::string describe_taste(const TasteFit& fit, const AnswerAgreement& agreement,
                           const EngagementModel& before, const std::vector<std::string>& variables,
                           const std::string& basis);

}  // namespace roomsmith::app
