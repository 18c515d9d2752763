#pragma once

#include "input/tiles/enemy_ai_reader.h"

namespace roomsmith {

// Lays a tree out in preorder, with each subtree written in where it is named.
void read_tree(const JsonNode& tree, EnemyAiReader& parts);

}  // namespace roomsmith
