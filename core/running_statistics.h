#pragma once

#include <cmath>

namespace roomsmith {

// A running mean and variance, by Welford's method.
struct RunningStatistics {
  double count = 0;
  double mean = 0;
  double squares = 0;  // the sum of squared distances from the mean

  static RunningStatistics of(double count, double mean, double deviation) {
    return {count, mean, deviation * deviation * (count - 1)};
  }

  void add(double value) {
    const double before = value - mean;
    mean += before / ++count;
    squares += before * (value - mean);
  }
  void merge(const RunningStatistics& other) {
    if (other.count == 0) return;
    const double gap = other.mean - mean;
    const double total = count + other.count;
    squares += other.squares + gap * gap * count * other.count / total;
    mean += gap * other.count / total;
    count = total;
  }
  double variance() const { return count > 1 ? squares / (count - 1) : 0; }
  double deviation() const { return std::sqrt(variance()); }
};

}  // namespace roomsmith
