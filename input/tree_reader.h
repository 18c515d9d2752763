#pragma once

#include "input/mind_parts.h"

namespace roomsmith {

// Lays a tree out in preorder, with each subtree written in where it is named.
void read_tree(const Node& tree, MindParts& parts);

}  // namespace roomsmith
