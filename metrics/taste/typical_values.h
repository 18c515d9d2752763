#pragma once

#include <vector>

#include "core/curve.h"

namespace roomsmith {

// How typical a value of one measure is among some rooms, from 0 to 1. It is a kernel estimate of
// their density, cut off so that most of the rooms get a full 1. Rooms of several sorts give
// several peaks, with a valley between them. Its tails are long, so that a run can tell which way
// is better.
class TypicalValues {
 public:
  // `others` are the values of other rooms. They say how far apart two values must be to differ.
  TypicalValues(std::vector<double> values, const std::vector<double>& others);

  double of(double value) const { return typicality(density(value)); }
  // For one of the rooms' own values, which must not vouch for itself.
  double of_own(double value) const;
  // It has few points, with round numbers, since people will read and edit it.
  Curve curve() const;

 private:
  double density(double value) const;
  double typicality(double density) const;

  std::vector<double> values_;  // sorted
  double least_ = 0;            // these two cover the other rooms too
  double most_ = 0;
  double bandwidth_ = 1;
  double full_density_ = 1;
};

}  // namespace roomsmith
