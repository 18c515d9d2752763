#pragma once

#include "core/curve.h"
#include "input/json_node.h"

namespace roomsmith {

// Reads points written as [[x, y], ...], in order of rising x.
Curve read_curve(const JsonNode& node);

}  // namespace roomsmith
