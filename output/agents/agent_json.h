#pragma once

#include <string>

#include "agent/training/training.h"

namespace roomsmith {

std::string agent_json(const Agent& agent);
// One line of a learning curve.
std::string curve_line(const LearningCurvePoint& progress);

}  // namespace roomsmith
