#include "input/config/sections/curve_reader.h"

namespace roomsmith {

Curve read_curve(const JsonNode& node) {
  if (!node.present()) throw node.error("is missing; give points, as in [[0, 0], [1, 1]]");
  Curve curve;
  for (const JsonNode& point : node.elements()) {
    const std::vector<JsonNode> pair = point.elements();
    if (!curve.points.empty() && pair[0].number() <= curve.points.back().x) {
      throw point.error("its x is not above the one before; list the points from left to right");
    }
    curve.points.push_back({pair[0].number(), pair[1].number()});
  }
  return curve;
}

}  // namespace roomsmith
