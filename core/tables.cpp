#include "core/tables.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace roomsmith {

Weight quantize(double weight) {
  if (weight <= 0) return 0;
  return std::max<Weight>(1, std::llround(std::min(weight, max_weight) * unit_weight));
}

size_t draw_index(std::span<const Weight> weights, Random& random) {
  const Weight total = std::accumulate(weights.begin(), weights.end(), Weight{0});
  auto left = static_cast<Weight>(random.below_wide(total));
  size_t index = 0;
  while (left >= weights[index]) left -= weights[index++];
  return index;
}

std::vector<size_t> order_of_turns(std::span<const Weight> weights, int count) {
  std::vector<size_t> order;
  std::vector<int> shares(weights.size());
  const auto average = [&](size_t i) { return as_number(weights[i]) / (2 * shares[i] + 1); };
  for (int given = 0; given < count; ++given) {
    size_t best = 0;
    for (size_t i = 1; i < weights.size(); ++i) best = average(i) > average(best) ? i : best;
    ++shares[order.emplace_back(best)];
  }
  return order;
}

std::vector<int> apportion(std::span<const Weight> weights, int count) {
  std::vector<int> shares(weights.size());
  for (const size_t turn : order_of_turns(weights, count)) ++shares[turn];
  return shares;
}

std::optional<size_t> WeightTable::find(std::string_view name) const {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return found - names.begin();
}

Weight WeightTable::weight(std::string_view name) const {
  const std::optional<size_t> index = find(name);
  return index ? weights[*index] : 0;
}

Weight WeightTable::total() const {
  return std::accumulate(weights.begin(), weights.end(), Weight{0});
}

std::vector<std::string> WeightTable::drawable() const {
  std::vector<std::string> drawable;
  for (size_t i = 0; i < size(); ++i) {
    if (weights[i] > 0) drawable.push_back(names[i]);
  }
  return drawable;
}

const std::string& TableSampler::draw(std::string_view table_name,
                                      std::span<const Weight> weights) {
  const auto& [name, table] = *tables_.find(table_name);
  const size_t index = draw_index(weights, random_);
  ++draws_.try_emplace(name, table.size()).first->second[index];
  return table.names[index];
}

void TableSampler::count_draw(std::string_view table_name, size_t entry) {
  ++draws_.try_emplace(std::string(table_name), table(table_name).size()).first->second[entry];
}

}  // namespace roomsmith
