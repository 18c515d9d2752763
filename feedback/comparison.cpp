#include "feedback/comparison.h"

#include <algorithm>
#include <array>

namespace roomsmith {
namespace {

using MeasureStatistics = std::map<std::string, RunningStatistics>;
constexpr std::array groups{std::pair{"kept", &RunComparisonData::kept},
                            std::pair{"last_batch", &RunComparisonData::last_batch}};

// Student's t at 99%, two-sided.
double t_quantile(double degrees) {
  constexpr std::array few{63.657, 9.925, 5.841, 4.604, 4.032, 3.707, 3.499, 3.355, 3.250};
  if (degrees < 10) return few[static_cast<size_t>(std::max(1.0, degrees)) - 1];
  return 2.576 + 4.92 / degrees + 10 / (degrees * degrees);
}

// Returns the confidence interval around `middle`. A difference below the rounding of stored
// numbers counts as 0.
std::pair<double, double> around(double middle, double error, double degrees) {
  const double reach = error > 0 ? t_quantile(degrees) * error : 0;
  return std::abs(middle) < 1e-6 ? std::pair(-reach, reach)
                                 : std::pair(middle - reach, middle + reach);
}

// A tile that one run lacks has a count and a weight of 0 in that run.
template <class Value>
Value value_in(const std::map<std::string, Value>& values, const std::string& name) {
  const auto found = values.find(name);
  return found == values.end() ? Value{} : found->second;
}

template <class Value>
std::vector<std::string> names_in(std::map<std::string, Value> a,
                                  const std::map<std::string, Value>& b) {
  a.insert(b.begin(), b.end());
  std::vector<std::string> names;
  names.reserve(a.size());
  for (const auto& [name, value] : a) names.push_back(name);
  std::ranges::stable_sort(names, {}, [](const std::string& name) {
    return name == "engagement" ? 0 : name.starts_with("count.") ? 1 : 2;
  });
  return names;
}

// A run that lacks a tile has none of it. Any other measure that one run lacks was not taken.
std::vector<std::string> measures_of_both(const MeasureStatistics& a, const MeasureStatistics& b) {
  std::vector<std::string> names = names_in(a, b);
  std::erase_if(names, [&](const std::string& name) {
    return !name.starts_with("count.") && (!a.contains(name) || !b.contains(name));
  });
  return names;
}

RunningStatistics moments_in(const MeasureStatistics& sample, const std::string& name) {
  return sample.contains(name) ? sample.at(name)
                               : RunningStatistics{value_in(sample, "engagement").count};
}

std::optional<std::pair<double, double>> welch(const RunningStatistics& a,
                                               const RunningStatistics& b) {
  if (a.count < 2 || b.count < 2) return std::nullopt;
  const double of_a = a.variance() / a.count;
  const double of_b = b.variance() / b.count;
  const double degrees =
      ratio(std::pow(of_a + of_b, 2), of_a * of_a / (a.count - 1) + of_b * of_b / (b.count - 1));
  return around(b.mean - a.mean, std::sqrt(of_a + of_b), degrees);
}

std::pair<double, double> later_range(const RunComparisonData& run, const std::string& name) {
  std::vector<double> later;
  for (size_t i = run.weights.size() / 2; i < run.weights.size(); ++i)
    later.push_back(value_in(run.weights[i], name));
  return {std::ranges::min(later), std::ranges::max(later)};
}

std::map<std::string, double> weights_of(const WeightTables& tables) {
  std::map<std::string, double> weights;
  for (const auto& [name, table] : tables) {
    for (size_t i = 0; i < table.size(); ++i)
      weights[TableEntryKey{name, table.names[i]}.key()] = as_number(table.weights[i]);
  }
  return weights;
}

}  // namespace

bool is_compared(std::string_view variable) {
  const auto begins_it = [&](std::string_view prefix) { return variable.starts_with(prefix); };
  return std::ranges::any_of(
             std::array<std::string_view, 4>{"count.", judge_prefix, distance_prefix, share_prefix},
             begins_it) ||
         variable.find('.') == std::string_view::npos;
}

RunComparisonData statistics_of(const KeptRoomsAndHistory& result,
                                const std::vector<std::string>& variables) {
  RunComparisonData digest;
  const RoomBatchStatistics& last = result.history.back();
  const double fresh = rooms_measured(last.rooms, last.mutants);
  digest.last_batch["engagement"] =
      RunningStatistics::of(fresh, last.fresh_engagement.mean, last.fresh_engagement.deviation);
  for (size_t i = 0; i < variables.size(); ++i) {
    if (is_compared(variables[i]))
      digest.last_batch[variables[i]] =
          RunningStatistics::of(fresh, last.means[i], last.deviations[i]);
  }
  for (const CandidateRoom& kept : result.kept) {
    const std::vector<double> values = variable_values(kept.playtest);
    for (size_t i = 0; i < variables.size(); ++i) {
      if (is_compared(variables[i])) digest.kept[variables[i]].add(values[i]);
    }
    digest.kept["engagement"].add(kept.playtest.engagement);
    if (const SharedJudgeAnswer& answer = kept.playtest.judged) {
      for (const auto& [name, value] : answer->numbers) {
        if (std::ranges::count(variables, name) == 0) digest.kept[name].add(value);
      }
    }
    digest.rooms.emplace_back(kept.room, kept.playtest.engagement);
  }
  for (const RoomBatchStatistics& record : result.history)
    digest.weights.push_back(weights_of(record.tables));
  digest.weights.push_back(weights_of(result.tables));
  return digest;
}

std::vector<RunDifference> compare_runs(const RunComparisonData& a, const RunComparisonData& b) {
  std::vector<RunDifference> differences;
  for (const auto& [group, sample] : groups) {
    for (const std::string& name : measures_of_both(a.*sample, b.*sample)) {
      const RunningStatistics of_a = moments_in(a.*sample, name);
      const RunningStatistics of_b = moments_in(b.*sample, name);
      differences.push_back({group, name, of_a.mean, of_b.mean, welch(of_a, of_b)});
    }
  }
  for (const std::string& name : names_in(a.weights.back(), b.weights.back())) {
    const auto [least_a, most_a] = later_range(a, name);
    const auto [least_b, most_b] = later_range(b, name);
    differences.push_back({"tables", name, value_in(a.weights.back(), name),
                           value_in(b.weights.back(), name),
                           std::pair(least_b - most_a, most_b - least_a)});
  }
  return differences;
}

std::vector<RunDifference> compare_on_seeds(const std::vector<RunComparisonData>& a,
                                            const std::vector<RunComparisonData>& b) {
  std::vector<RunDifference> differences;
  const auto add = [&](const std::string& group, const std::string& name, auto value_of) {
    RunningStatistics of_a;
    RunningStatistics gap;
    for (size_t seed = 0; seed < a.size(); ++seed) {
      of_a.add(value_of(a[seed]));
      gap.add(value_of(b[seed]) - value_of(a[seed]));
    }
    differences.push_back({group, name, of_a.mean, of_a.mean + gap.mean,
                           around(gap.mean, std::sqrt(gap.variance() / gap.count), gap.count - 1)});
  };
  for (const auto& group : groups) {
    for (const std::string& name : measures_of_both(a[0].*group.second, b[0].*group.second)) {
      add(group.first, name,
          [&](const RunComparisonData& run) { return value_in(run.*group.second, name).mean; });
    }
  }
  for (const std::string& name : names_in(a[0].weights.back(), b[0].weights.back())) {
    add("tables", name,
        [&](const RunComparisonData& run) { return value_in(run.weights.back(), name); });
  }
  return differences;
}

RunComparisonData all_kinds_of(const ComparisonDataByKind& run) {
  if (run.contains("")) return run.at("");
  RunComparisonData all;
  all.weights.emplace_back();
  for (const auto& [kind, data] : run) {
    for (const auto& [name, moments] : data.kept) all.kept[name].merge(moments);
    all.rooms.insert(all.rooms.end(), data.rooms.begin(), data.rooms.end());
  }
  return all;
}

std::vector<RunDifference> compare_by_kind(const std::vector<ComparisonDataByKind>& a,
                                           const std::vector<ComparisonDataByKind>& b) {
  std::vector<RunDifference> differences;
  const auto add = [&](const std::string& kind, auto part_of) {
    std::vector<RunComparisonData> of_a;
    std::vector<RunComparisonData> of_b;
    std::ranges::transform(a, std::back_inserter(of_a), part_of);
    std::ranges::transform(b, std::back_inserter(of_b), part_of);
    for (RunDifference& row :
         a.size() == 1 ? compare_runs(of_a[0], of_b[0]) : compare_on_seeds(of_a, of_b)) {
      row.kind = kind;
      differences.push_back(std::move(row));
    }
  };
  add("", all_kinds_of);
  if (!a[0].contains("") || !b[0].contains(""))
    std::erase_if(differences, [](const RunDifference& row) { return row.group != "kept"; });
  for (const auto& entry : a[0]) {
    const std::string& kind = entry.first;
    const auto has_it = [&](const ComparisonDataByKind& run) { return run.contains(kind); };
    if (!kind.empty() && std::ranges::all_of(a, has_it) && std::ranges::all_of(b, has_it))
      add(kind, [&](const ComparisonDataByKind& run) { return run.at(kind); });
  }
  return differences;
}

}  // namespace roomsmith
