#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/tiles/tiles.h"

namespace roomsmith {

// Where a group of enemies takes its stand.
enum class EnemyPost : uint8_t {
  open,    // together, clear of obstacles
  cover,   // with a line of fire, behind an obstacle or across a pit
  pit,     // in a pit if the enemy stands on one, and otherwise at its edge
  prize,   // in front of the best item
  hidden,  // out of sight of every door
};
constexpr std::array<std::string_view, 5> enemy_post_names{"open", "cover", "pit", "prize",
                                                           "hidden"};

struct EnemyGroup {
  std::string name;
  Tile enemy = 0;
  int least = 1;
  int most = 1;
  int cost = 1;  // of each enemy
  EnemyPost post = EnemyPost::open;
};

// A room's enemies are groups that together cost between the least and the most budget.
struct EncounterSettings {
  int least_budget = 0;
  int most_budget = 0;
  int from_doors = 0;       // the least distance from the tile inside a door
  bool is_mirrored = true;  // in a symmetric room
  std::vector<EnemyGroup> groups;
};

}  // namespace roomsmith
