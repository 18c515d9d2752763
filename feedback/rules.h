// The part of the feedback that the designer writes: rules, which are applied first, and limits.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "feedback/settings.h"

namespace roomsmith {

// Returns the names of the measures, then `engagement`, `weight` and each `tables.TABLE.ENTRY`.
std::vector<std::string> rule_variable_names(std::vector<std::string> measures,
                                             const WeightTables& tables);

struct RuleFiring {
  size_t rule = 0;
  double from = 0;
  double to = 0;
  bool cut_off = false;  // a limit then changed the weight
};

// `means` holds the batch's means, in the order of the measures' names. Each rule sees the weights
// as the earlier rules left them. Throws when a rule leaves a table with nothing to draw.
std::vector<RuleFiring> apply_rules_and_limits(WeightTables& tables,
                                               const FeedbackSettings& settings,
                                               std::span<const double> means, double engagement);

// Clamps each weight to its limit, except that a weight of zero stays zero.
void apply_limits(WeightTables& tables, const std::vector<WeightLimit>& limits);

}  // namespace roomsmith
