#pragma once

#include <string>
#include <vector>

#include "metrics/engagement.h"

namespace roomsmith {

// One term's part in a score. The score is 0.5 plus the terms' effects, all multiplied by the
// gates' responses.
struct TermContribution {
  const ScoreTerm* term = nullptr;
  double value = 0;
  double response = 0;
  double effect = 0;  // 0 for a gate
};

// Returns them in the order of the terms. The list is empty when the score is a formula.
std::vector<TermContribution> contributions(const EngagementScorer& engagement,
                                            const PlaytestResult& playtest);

// Returns the score of a room that is at the peak of every term. The score must not be a formula.
double best_score(const EngagementScorer& engagement, size_t variables);

// Splits the gap between the best score and that of a room with these values among the terms.
std::vector<double> term_costs(const EngagementScorer& engagement,
                               const std::vector<double>& values);

struct CurvePeak {
  double from = 0;
  double to = 0;
};

// Where a curve is highest. Two such stretches count as one, unless a clear dip lies between them.
std::vector<CurvePeak> peaks_of(const Curve& curve);

// The same in words: "at 0.3", "from 3 to 6", "up to 0.1, or from 0.8 up".
std::string describe_peak(const Curve& curve);

// Returns lines of text that say what raised and what lowered a score.
std::string explain(const EngagementScorer& engagement, const std::vector<std::string>& variables,
                    const PlaytestResult& playtest, bool is_played = true);

}  // namespace roomsmith
