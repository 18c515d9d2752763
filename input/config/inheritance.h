#pragma once

#include "input/json_node.h"

namespace roomsmith {

// Takes from `inherited` what a config does away with, before the two are merged:
//   - the tiles that it removes, gives another role, or whose glyph it claims, with the weights,
//     counts, distances, terms, rules and limits that name them;
// - the tree, subtrees and named conditions of an enemy that it gives anew;
// - if it is marked "resolved", every named collection that it gives in full.
void withdraw_inherited(Json& inherited, const Json& config);

}  // namespace roomsmith
