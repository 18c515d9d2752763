// The designer's own part of the feedback: rules, then limits.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "feedback/settings.h"

namespace roomsmith {

// The measures' names, then `engagement`, `weight` and each `tables.TABLE.ENTRY`.
std::vector<std::string> rule_variable_names(std::vector<std::string> measures,
                                             const WeightTables& tables);

struct RuleFiring {
  size_t rule = 0;
  double from = 0;
  double to = 0;
  bool cut_off = false;  // a limit then changed the weight
};

// `means` are the batch's, in the order of the measures' names. Each rule sees the weights that
// those before it left. Throws when a rule leaves a table with nothing to draw.
std::vector<RuleFiring> apply_rules_and_limits(WeightTables& tables,
                                               const FeedbackSettings& settings,
                                               std::span<const double> means, double engagement);

// A weight of zero stays zero.
void apply_limits(WeightTables& tables, const std::vector<WeightLimit>& limits);

}  // namespace roomsmith
