#pragma once

#include <string>
#include <vector>

#include "metrics/engagement.h"

namespace roomsmith {

// What one term did to a score, which is a half plus the effects, times the gates' responses.
struct TermContribution {
  const ScoreTerm* term = nullptr;
  double value = 0;
  double response = 0;
  double effect = 0;  // 0 for a gate
};

// In the order of the terms; empty under a formula.
std::vector<TermContribution> contributions(const EngagementModel& engagement,
                                            const PlaytestResult& playtest);

// What a room would score that is at every term's best. The score must be made of terms.
double best_score(const EngagementModel& engagement, size_t variables);

// For each term, its share of what a room with these variables lacks of the best score.
std::vector<double> term_costs(const EngagementModel& engagement,
                               const std::vector<double>& values);

// Where a curve is highest: "at 0.3", "from 3 to 6", "up to 0.1".
std::string best_stretch(const Curve& curve);

// Lines that say what raised and lowered a score.
std::string explain(const EngagementModel& engagement, const std::vector<std::string>& variables,
                    const PlaytestResult& playtest);

}  // namespace roomsmith
