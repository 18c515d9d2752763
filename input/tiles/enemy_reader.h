#pragma once

#include <memory>
#include <vector>

#include "core/tiles/enemy.h"
#include "core/tiles/tiles.h"
#include "input/json_node.h"

namespace roomsmith {

// Reads a tile's "enemy" section. If that is absent, the enemy chases and strikes.
std::shared_ptr<const EnemyDefinition> read_enemy(const JsonNode& node,
                                                  const std::vector<Resource>& resources);

// Throws unless everything that it summons or targets is an enemy among these tiles. The player may
// also be a target.
void check_enemy_names(const JsonNode& node, const EnemyDefinition& kind, const TileSet& tiles);

}  // namespace roomsmith
