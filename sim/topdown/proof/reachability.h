#pragma once

#include <vector>

#include "sim/proof.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// Where a living player can get to from some entrance, under some order of spending. Drains are
// left out. The search ends once every item is decided, so floor behind a price with no item beyond
// it may be missing from `reached`. When the budget runs out, some items are in neither list.
struct Reachability {
  Mask reached;                    // an item or a required tile counts once it has been taken
  std::vector<Cell> out_of_reach;  // the items and required tiles that nobody can take, in order
};

Reachability find_reachability(const Level& level, SearchBudget& budget,
                               bool takes_shortcuts = true);

}  // namespace roomsmith::topdown
