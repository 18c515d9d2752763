#pragma once

#include "core/curve.h"
#include "input/json_node.h"

namespace roomsmith {

// [[x, y], ...] from left to right.
Curve read_curve(const JsonNode& node);

}  // namespace roomsmith
