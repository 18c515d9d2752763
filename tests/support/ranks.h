#pragma once

#include <vector>

namespace roomsmith::test {

// Returns Spearman's rank correlation. Tied values share their mean rank.
double spearman(const std::vector<double>& first, const std::vector<double>& second);

}  // namespace roomsmith::test
