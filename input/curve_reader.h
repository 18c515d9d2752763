#pragma once

#include "core/curve.h"
#include "input/node.h"

namespace roomsmith {

// [[x, y], ...] from left to right.
Curve read_curve(const Node& node);

}  // namespace roomsmith
