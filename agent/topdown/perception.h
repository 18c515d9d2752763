#pragma once

#include "agent/topdown/hints/enemy_sightings.h"
#include "agent/topdown/hints/route_hints.h"
#include "sim/topdown/enemies/threats.h"

namespace roomsmith::topdown {

// Everything that a player knows when choosing a move. The network and the utility agent both use
// it.
struct PlayerPerception {
  static constexpr int horizon = 64;

  const RouteHints& route_hints;
  const ThreatsByMove& threats;
  const EnemySightings& sightings;
  Cell here;
  float hurt = 0;  // the missing share of the lowest non-draining vital resource
  float hunger = 0;
  int steps_to_live = horizon;  // at most the horizon
  // What the diagonal moves and the shots would lead to. It is empty in a game that has neither.
  std::span<const MoveThreat> later_threats = {};
  unsigned triggering_moves = 0;  // a bit for each move that sets off a mechanic

  int actions() const { return move_count + static_cast<int>(later_threats.size()); }
  const MoveThreat& threat(int action) const {
    return action < move_count ? threats[action] : later_threats[action - move_count];
  }

  // A bit for each Side that leads away from the nearest enemy in sight.
  unsigned moves_away() const {
    const EnemySightings::Nearest& enemy = sightings.nearest();
    if (enemy.distance == 0) return 0;
    return unsigned{here.y <= enemy.cell.y} | unsigned{here.x >= enemy.cell.x} << 1 |
           unsigned{here.y >= enemy.cell.y} << 2 | unsigned{here.x <= enemy.cell.x} << 3;
  }
};

}  // namespace roomsmith::topdown
