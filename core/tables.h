// The weighted tables that generators draw every choice from, and that feedback adjusts.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.h"

namespace roomsmith {

// Weights are stored in millionths, so that drawing needs only integers.
using Weight = int64_t;

constexpr Weight unit_weight = 1'000'000;
constexpr double max_weight = 1e6;

// A weight above zero stays above zero.
Weight quantize(double weight);
inline double as_number(Weight weight) { return static_cast<double>(weight) / unit_weight; }

// Draws an index at random, in proportion to the weights. They must not all be zero.
size_t draw_index(std::span<const Weight> weights, Random& random);

// Divides `count` in proportion to the weights, by the highest averages method (Sainte-Lague), so
// that no share shrinks when the count grows. The weights must not all be zero.
std::vector<int> apportion(std::span<const Weight> weights, int count);
// Returns the index of the weight that gets each of those places, in the order of giving them.
std::vector<size_t> order_of_turns(std::span<const Weight> weights, int count);

// Entries are sorted by name, so the order of a config's keys changes nothing.
struct WeightTable {
  std::vector<std::string> names;
  std::vector<Weight> weights;

  friend bool operator==(const WeightTable&, const WeightTable&) = default;
  size_t size() const { return names.size(); }
  std::optional<size_t> find(std::string_view name) const;
  Weight weight(std::string_view name) const;
  Weight total() const;
  std::vector<std::string> drawable() const;
};

using WeightTables = std::map<std::string, WeightTable, std::less<>>;

// How often each entry of each table was drawn for one room, so that feedback can credit it.
using TableDrawCounts = std::map<std::string, std::vector<int>, std::less<>>;

// Draws from tables by name, and counts how often each entry was drawn.
class TableSampler {
 public:
  TableSampler(const WeightTables& tables, Random& random) : tables_(tables), random_(random) {}

  Random& random() { return random_; }
  const WeightTables& tables() const { return tables_; }
  const WeightTable& table(std::string_view name) const { return tables_.find(name)->second; }
  bool has_table(std::string_view name) const { return tables_.contains(name); }
  const std::string& draw(std::string_view table_name) {
    return draw(table_name, table(table_name).weights);
  }
  // Draws by other weights than the table's own, so that entries can be left out.
  const std::string& draw(std::string_view table_name, std::span<const Weight> weights);
  // Counts an entry that the caller drew for itself, once it is known to be used.
  void count_draw(std::string_view table_name, size_t entry);
  const TableDrawCounts& draws() const { return draws_; }

 private:
  const WeightTables& tables_;
  Random& random_;
  TableDrawCounts draws_;
};

}  // namespace roomsmith
