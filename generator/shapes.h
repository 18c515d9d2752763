#pragma once

#include <vector>

#include "core/random.h"
#include "generator/choices.h"

namespace roomsmith {

// The cells of one shape around 0,0, turned at random and sized to suit the space.
std::vector<Cell> draw_shape(Shape shape, Size space, Random& random);

}  // namespace roomsmith
