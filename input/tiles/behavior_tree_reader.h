#pragma once

#include "input/tiles/enemy_ai_reader.h"

namespace roomsmith {

// Flattens a tree in preorder, and inlines each named subtree where it is used.
void read_tree(const JsonNode& tree, EnemyAiReader& parts);

}  // namespace roomsmith
