#pragma once

#include <vector>

namespace roomsmith::test {

// Ties share their mean rank.
double spearman(const std::vector<double>& first, const std::vector<double>& second);

}  // namespace roomsmith::test
