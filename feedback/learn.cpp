#include "feedback/learn.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace roomsmith {
namespace {

constexpr std::array<const char*, 2> density_tables{"terrain", "contents"};

// Tile counts also depend on the generator and on repairs, so they are trusted less than jitter.
constexpr double count_credit = 0.4;
constexpr double surplus_credit = 0.28;

using LearningSamples = std::span<const WeightLearningSample* const>;

// The sum of three uniform draws is close to a normal distribution, and has no extreme values.
double about_normal(Random& random) {
  double sum = 0;
  for (int i = 0; i < 3; ++i) sum += 2 * random.unit() - 1;
  return sum;
}

double mean_log_weight(LearningSamples trials, const std::string& table, size_t entry) {
  double sum = 0;
  for (const WeightLearningSample* trial : trials)
    sum += std::log(trial->jittered.at(table).weights[entry]);
  return sum / static_cast<double>(trials.size());
}

std::vector<double> total_draws(LearningSamples trials, const std::string& table, size_t entries) {
  std::vector<double> totals(entries);
  for (const WeightLearningSample* trial : trials) {
    const auto drawn = trial->draws.find(table);
    if (drawn == trial->draws.end()) continue;
    for (size_t i = 0; i < entries; ++i) totals[i] += drawn->second[i];
  }
  return totals;
}

std::vector<double> credit_draws(LearningSamples all, LearningSamples elite,
                                 const std::string& table, size_t entries) {
  // Each entry starts with this many pseudo-counts, so that a few draws move it little.
  constexpr double prior_draws = 12;
  const std::vector<double> by_all = total_draws(all, table, entries);
  const std::vector<double> by_elite = total_draws(elite, table, entries);
  const double elite_share = std::accumulate(by_elite.begin(), by_elite.end(), 0.0) /
                             std::max(1.0, std::accumulate(by_all.begin(), by_all.end(), 0.0));
  std::vector<double> shifts;
  for (size_t i = 0; i < entries; ++i) {
    shifts.push_back(
        std::log((by_elite[i] + prior_draws) / (by_all[i] * elite_share + prior_draws)));
  }
  return shifts;
}

void shift(WeightTable& table, const WeightTable& starting, const std::vector<double>& shifts,
           double rate, double floor) {
  std::vector<double> weights;
  for (size_t i = 0; i < table.size(); ++i) {
    weights.push_back(as_number(table.weights[i]) * std::exp(rate * shifts[i]));
  }
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (size_t i = 0; i < table.size(); ++i) {
    const double starting_share = as_number(starting.weights[i]) / as_number(starting.total());
    if (weights[i] > 0) weights[i] = std::max(weights[i], floor * starting_share * sum);
  }
  const double scale =
      as_number(table.total()) / std::accumulate(weights.begin(), weights.end(), 0.0);
  for (size_t i = 0; i < table.size(); ++i) table.weights[i] = quantize(weights[i] * scale);
}

}  // namespace

WeightTables jitter(const WeightTables& tables, double spread, Random& random) {
  WeightTables jittered;
  for (const char* name : density_tables) {
    WeightTable& table = jittered[name] = tables.at(name);
    for (Weight& weight : table.weights) {
      weight = quantize(as_number(weight) * std::exp(spread * about_normal(random)));
    }
  }
  return jittered;
}

void learn(WeightTables& tables, const WeightTables& starting,
           const std::vector<WeightLearningSample>& trials, const KeptTileLogRatios& surplus,
           int batch_size, const WeightLearningSettings& settings) {
  std::vector<const WeightLearningSample*> all;
  std::vector<const WeightLearningSample*> elite;
  for (const WeightLearningSample& trial : trials) {
    all.push_back(&trial);
    if (trial.is_elite) elite.push_back(&trial);
  }
  if (all.size() < 2 || elite.empty()) return;
  const double trust = std::sqrt(static_cast<double>(all.size()) / batch_size);
  for (auto& [name, table] : tables) {
    // The weights of the doors are quotas, which only the designer sets.
    if (name == "doors" || table.total() == 0) continue;
    const bool is_density = trials.front().jittered.contains(name);
    std::vector<double> shifts = credit_draws(all, elite, name, table.size());
    for (size_t i = 0; i < table.size() && is_density; ++i) {
      if (table.weights[i] == 0) continue;
      shifts[i] = count_credit * shifts[i] + mean_log_weight(elite, name, i) -
                  mean_log_weight(all, name, i);
      if (const auto more = surplus.find(table.names[i]); more != surplus.end())
        shifts[i] += surplus_credit * more->second / trust;
    }
    shift(table, starting.at(name), shifts, settings.rate * trust, is_density ? 0 : settings.floor);
  }
}

}  // namespace roomsmith
