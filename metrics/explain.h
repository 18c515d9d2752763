#pragma once

#include <string>
#include <vector>

#include "metrics/engagement.h"

namespace roomsmith {

// What one term did to a score, which is a half plus the effects, times the gates' responses.
struct Contribution {
  const Term* term = nullptr;
  double value = 0;
  double response = 0;
  double effect = 0;  // 0 for a gate
};

// In the order of the terms; empty under a formula.
std::vector<Contribution> contributions(const Engagement& engagement, const Playtest& playtest);

// Where a curve is highest: "at 0.3", "from 3 to 6", "up to 0.1".
std::string best_stretch(const Curve& curve);

// Lines that say what raised and lowered a score.
std::string explain(const Engagement& engagement, const std::vector<std::string>& variables,
                    const Playtest& playtest);

}  // namespace roomsmith
