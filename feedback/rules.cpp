#include "feedback/rules.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith {
namespace {

Weight& weight_of(WeightTables& tables, const TableEntryKey& entry) {
  WeightTable& table = tables.at(entry.table);
  return table.weights.at(table.find(entry.name).value_or(table.size()));
}

}  // namespace

std::vector<std::string> rule_variable_names(std::vector<std::string> measures,
                                             const WeightTables& tables) {
  measures.emplace_back("engagement");
  measures.emplace_back("weight");
  for (const auto& [table_name, table] : tables) {
    for (const std::string& name : table.names)
      measures.push_back(TableEntryKey{table_name, name}.key());
  }
  return measures;
}

std::vector<RuleFiring> apply_rules_and_limits(WeightTables& tables,
                                               const FeedbackSettings& settings,
                                               std::span<const double> means, double engagement) {
  std::vector<RuleFiring> firings;
  for (size_t index = 0; index < settings.rules.size(); ++index) {
    const FeedbackRule& rule = settings.rules[index];
    Weight& weight = weight_of(tables, rule.set);
    std::vector<double> variables(means.begin(), means.end());
    variables.push_back(engagement);
    variables.push_back(as_number(weight));
    for (const auto& [name, table] : tables) {
      for (const Weight each : table.weights) variables.push_back(as_number(each));
    }
    if (rule.when(variables) == 0) continue;
    // A limited weight must stay above zero, because limits do not raise a weight of zero.
    const bool limited = std::ranges::count(settings.limits, rule.set, &WeightLimit::entry) > 0;
    const Weight result =
        std::max<Weight>(quantize(rule.to(variables)), limited && weight > 0 ? 1 : 0);
    firings.push_back({index, as_number(weight), as_number(result)});
    weight = result;
  }
  WeightTables unlimited = tables;
  apply_limits(tables, settings.limits);
  for (RuleFiring& firing : firings) {
    const TableEntryKey& entry = settings.rules[firing.rule].set;
    firing.cut_off = weight_of(tables, entry) != weight_of(unlimited, entry);
    if (tables.at(entry.table).total() > 0) continue;
    throw InputError(
        "feedback.rules[{}] left every weight of tables.{} at 0; keep one above 0, as with a limit "
        "on {}",
        firing.rule, entry.table, entry.key());
  }
  return firings;
}

void apply_limits(WeightTables& tables, const std::vector<WeightLimit>& limits) {
  for (const WeightLimit& limit : limits) {
    Weight& weight = weight_of(tables, limit.entry);
    if (weight > 0) weight = std::clamp(weight, limit.least, limit.most);
  }
}

}  // namespace roomsmith
