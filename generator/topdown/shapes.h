#pragma once

#include <vector>

#include "core/random.h"
#include "generator/topdown/table_entries.h"

namespace roomsmith::topdown {

// The cells of one shape around 0,0, turned at random and sized to suit the space.
std::vector<Cell> draw_shape(ObstacleShape shape, Size space, Random& random);

}  // namespace roomsmith::topdown
