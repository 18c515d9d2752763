#pragma once

#include <cstddef>
#include <vector>

namespace roomsmith {

// A piecewise linear function through points sorted by x. It is constant before the first point and
// after the last.
struct Curve {
  struct Point {
    double x = 0;
    double y = 0;
  };
  std::vector<Point> points;

  double operator()(double x) const {
    if (x <= points.front().x) return points.front().y;
    for (size_t i = 1; i < points.size(); ++i) {
      const Point& from = points[i - 1];
      const Point& to = points[i];
      if (x <= to.x) return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
    }
    return points.back().y;
  }
};

}  // namespace roomsmith
