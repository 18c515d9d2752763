// Bayesian logistic regression on feature differences, using Laplace's approximation. This is the
// only part of metrics/ that includes Eigen.
#pragma once

#include <vector>

namespace roomsmith {

using Coefficients = std::vector<double>;

struct PairwiseComparison {
  Coefficients difference;  // the winner's features minus the loser's
  double weight = 1;
  bool is_pending = false;  // not answered yet: it narrows the posterior but does not move it
};

struct GaussianPrior {
  Coefficients mean;
  Coefficients deviations;
};

struct GaussianPosterior {
  Coefficients mean;
  Coefficients covariance;  // in row-major order
  double log_evidence = 0;

  double logit(const Coefficients& difference) const;
  double variance(const Coefficients& difference) const;
};

// Assumes that some answers are mistakes, so that no single answer can outweigh the rest.
GaussianPosterior infer(const GaussianPrior& prior,
                        const std::vector<PairwiseComparison>& comparisons);

}  // namespace roomsmith
