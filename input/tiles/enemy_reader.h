#pragma once

#include <memory>
#include <vector>

#include "core/tiles/enemy.h"
#include "core/tiles/tiles.h"
#include "input/json_node.h"

namespace roomsmith {

// A tile's "enemy", which may be absent: it then chases and strikes.
std::shared_ptr<const EnemyKind> read_enemy(const JsonNode& node,
                                            const std::vector<Resource>& resources);

// Throws unless all that it summons and targets are enemies among these tiles.
void check_enemy_names(const JsonNode& node, const EnemyKind& kind, const TileSet& tiles);

}  // namespace roomsmith
