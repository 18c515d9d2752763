#include "tests/support/ranks.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace roomsmith::test {
namespace {

// Returns twice the signed distance of each value's rank from the middle rank.
std::vector<double> centered_ranks(const std::vector<double>& values) {
  std::vector<double> ranks;
  ranks.reserve(values.size());
  for (const double value : values) {
    const auto below = std::ranges::count_if(values, [&](double other) { return other < value; });
    const auto above = std::ranges::count_if(values, [&](double other) { return other > value; });
    ranks.push_back(static_cast<double>(below - above));
  }
  return ranks;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

double spearman(const std::vector<double>& first, const std::vector<double>& second) {
  const std::vector<double> a = centered_ranks(first);
  const std::vector<double> b = centered_ranks(second);
  return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

}  // namespace roomsmith::test
