#include "metrics/taste/typical_values.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "core/running_statistics.h"

namespace roomsmith {
namespace {

constexpr double share_below_full_marks = 0.4;
constexpr double tolerance_of_a_curve = 0.04;

double deviation_of(const std::vector<double>& values) {
  RunningStatistics statistics;
  for (const double value : values) statistics.add(value);
  return statistics.deviation();
}

// Adds the points between `first` and `last` that a straight line would miss (Douglas and Peucker).
void keep_bends(const std::vector<Curve::Point>& points, size_t first, size_t last, Curve& curve) {
  const Curve line{{points[first], points[last]}};
  size_t worst = first;
  double most_missed = 0;
  for (size_t i = first + 1; i < last; ++i) {
    // The ends of a peak are always kept, so that the peak can be put in words.
    const bool ends_peak = points[i].y == 1 && (points[i - 1].y < 1 || points[i + 1].y < 1);
    const double missed = std::abs(line(points[i].x) - points[i].y) + (ends_peak ? 1 : 0);
    if (missed > most_missed) std::tie(worst, most_missed) = std::pair(i, missed);
  }
  if (most_missed <= tolerance_of_a_curve) return;
  keep_bends(points, first, worst, curve);
  curve.points.push_back(points[worst]);
  keep_bends(points, worst, last, curve);
}

}  // namespace

TypicalValues::TypicalValues(std::vector<double> values, const std::vector<double>& others)
    : values_(std::move(values)) {
  std::ranges::sort(values_);
  std::vector<double> all = others;
  all.insert(all.end(), values_.begin(), values_.end());
  least_ = std::ranges::min(all);
  most_ = std::ranges::max(all);
  // The first is a narrow form of Silverman's rule. The second keeps a few rooms that happen to
  // agree from being taken too literally.
  const auto count = static_cast<double>(values_.size());
  bandwidth_ = std::max({0.6 * deviation_of(values_) * std::pow(count, -0.2),
                         0.4 * deviation_of(all) / std::sqrt(count), 1e-4});
  std::vector<double> densities;
  densities.reserve(values_.size());
  for (const double value : values_) densities.push_back(density(value));
  std::ranges::sort(densities);
  full_density_ = densities[static_cast<size_t>(share_below_full_marks * count)];
}

// The kernel is Student's t with three degrees of freedom.
double TypicalValues::density(double value) const {
  double sum = 0;
  for (const double own : values_) {
    const double distance = (value - own) / bandwidth_;
    const double root = 3 / (3 + distance * distance);
    sum += root * root;
  }
  return sum;
}

double TypicalValues::typicality(double density) const {
  return std::sqrt(std::clamp(density / full_density_, 0.0, 1.0));
}

double TypicalValues::of_own(double value) const {
  const auto count = static_cast<double>(values_.size());
  return count == 1 ? 1 : typicality((density(value) - 1) * count / (count - 1));
}

Curve TypicalValues::curve() const {
  constexpr int even_steps = 40;
  const double scale = std::pow(10, -std::floor(std::log10(bandwidth_ / 2)));
  // A measure that is never negative needs no curve below 0, nor a share one above 1.
  const double first =
      std::min(least_, least_ < 0 ? values_.front() - 6 * bandwidth_
                                  : std::max(0.0, values_.front() - 6 * bandwidth_));
  const double last =
      std::clamp(values_.back() + 6 * bandwidth_, most_, most_ <= 1 ? 1.0 : HUGE_VAL);
  std::set<double> places;
  const auto add = [&](double place) {
    places.insert(std::round(std::clamp(place, first, last) * scale) / scale);
  };
  for (int step = 0; step <= even_steps; ++step) {
    add(first + (last - first) * step / even_steps);
    const double own = values_[(values_.size() - 1) * step / even_steps];
    for (const int widths : {-6, -3, -2, -1, 0, 1, 2, 3, 6}) add(own + widths * bandwidth_);
  }
  std::vector<Curve::Point> points;
  points.reserve(places.size());
  for (const double place : places) {
    const double height = of(place);
    points.push_back(
        {place, height > 1 - tolerance_of_a_curve / 2 ? 1 : std::round(100 * height) / 100});
  }
  Curve curve{{points.front()}};
  keep_bends(points, 0, points.size() - 1, curve);
  curve.points.push_back(points.back());
  return curve;
}

}  // namespace roomsmith
