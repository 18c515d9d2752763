// Bayesian logistic regression on differences, by Laplace's approximation. The only part of the
// metrics that includes Eigen.
#pragma once

#include <vector>

namespace roomsmith {

using Coefficients = std::vector<double>;

struct PairwiseComparison {
  Coefficients lead;  // the winner's features less the loser's
  double weight = 1;
  bool is_pending = false;  // it will narrow the belief, to which side nobody knows yet
};

struct GaussianPrior {
  Coefficients mean;
  Coefficients deviations;
};

struct Posterior {
  Coefficients mean;
  Coefficients covariance;  // row after row
  double log_evidence = 0;

  double logit(const Coefficients& lead) const;
  double variance(const Coefficients& lead) const;
};

// Some answers are taken to be slips, so that none can outweigh the rest.
Posterior infer(const GaussianPrior& prior, const std::vector<PairwiseComparison>& comparisons);

}  // namespace roomsmith
