#include "metrics/taste/bradley_terry.h"

#include <Eigen/Cholesky>
#include <cmath>

namespace roomsmith {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using VectorView = Eigen::Map<const VectorXd>;

constexpr double slips = 0.08;
constexpr int most_steps = 30;

VectorView view_of(const Coefficients& values) { return {values.data(), std::ssize(values)}; }

// The log posterior at one point, with its gradient and its expected curvature.
struct Point {
  VectorXd at;
  double height = 0;
  VectorXd slope;
  MatrixXd precision;
};

Point evaluate(const VectorXd& at, const GaussianPrior& prior,
               const std::vector<PairwiseComparison>& comparisons) {
  const VectorXd tightness = view_of(prior.deviations).array().square().inverse();
  const VectorXd pull = tightness.cwiseProduct(view_of(prior.mean) - at);
  Point point{at, -pull.dot(view_of(prior.mean) - at) / 2, pull, tightness.asDiagonal()};
  for (const PairwiseComparison& duel : comparisons) {
    const VectorView difference = view_of(duel.difference);
    const double sober = 1 / (1 + std::exp(-difference.dot(at)));
    const double chance = slips + (1 - 2 * slips) * sober;
    const double rise = (1 - 2 * slips) * sober * (1 - sober);
    const double information = duel.weight * rise * rise / (chance * (1 - chance));
    for (Index i = 0; i < at.size(); ++i)
      point.precision.col(i) += information * difference[i] * difference;
    if (duel.is_pending) continue;
    point.height += duel.weight * std::log(chance);
    point.slope += duel.weight * rise / chance * difference;
  }
  return point;
}

}  // namespace

double GaussianPosterior::logit(const Coefficients& difference) const {
  return view_of(mean).dot(view_of(difference));
}

double GaussianPosterior::variance(const Coefficients& difference) const {
  double sum = 0;
  for (size_t row = 0; row < difference.size(); ++row) {
    sum +=
        difference[row] * VectorView(&covariance[row * difference.size()], std::ssize(difference))
                              .dot(view_of(difference));
  }
  return sum;
}

GaussianPosterior infer(const GaussianPrior& prior,
                        const std::vector<PairwiseComparison>& comparisons) {
  Point best = evaluate(view_of(prior.mean), prior, comparisons);
  double stride = 1;
  for (int step = 0; step < most_steps; ++step) {
    const Point next =
        evaluate(best.at + stride * best.precision.llt().solve(best.slope), prior, comparisons);
    const double gain = next.height - best.height;
    if (gain > 0) best = next;
    stride = gain > 0 ? 1 : stride / 2;
    if (std::abs(gain) < 1e-4) break;
  }

  const Eigen::LLT<MatrixXd> factor(best.precision);
  const Index size = best.at.size();
  GaussianPosterior belief{{best.at.begin(), best.at.end()}, {}, best.height};
  for (Index i = 0; i < size; ++i) {
    const VectorXd column = factor.solve(VectorXd::Unit(size, i));
    belief.covariance.insert(belief.covariance.end(), column.begin(), column.end());
    belief.log_evidence -= std::log(factor.matrixLLT()(i, i) * prior.deviations[i]);
  }
  return belief;
}

}  // namespace roomsmith
