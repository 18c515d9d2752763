#pragma once

#include "input/json_node.h"

namespace roomsmith {

// Before `config` is merged over `inherited`, this removes from `inherited` what it replaces:
//   - the tiles that it removes, gives another role, or takes the glyph of, along with the
//     weights, counts, distances, terms, rules, limits, drawings and groups that name them;
//   - the tree, subtrees and named conditions of an enemy, where it defines them again;
//   - the terms that it does not name, if it has `engagement.only`;
//   - if it is marked "resolved", every named collection that it gives in full.
void remove_overridden(Json& inherited, const Json& config);

}  // namespace roomsmith
