#pragma once

#include <optional>

#include "agent/arena.h"
#include "sim/platformer/chart.h"

namespace roomsmith::platformer {

// A side-view room with the charts that a player's hints are made from.
struct Scene : Stage {
  explicit Scene(const Room& room);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  Level level;
  Rigor rigor;
  Chart open;
  std::optional<Chart> shut;  // where there are doors to pay for
};

// What the screen shows around a cell.
inline Box view_from(const Level& level, Cell cell) {
  return Box{cell, 1, 1}.inset(-level.physics.sight);
}

inline bool is_goal(const Level& level, const Chart::Node& node) {
  return level.room.role(node.cell) == Role::door;
}

bool is_over_a_monster(const Level& level, const State& state, const Chart::Node& node);

}  // namespace roomsmith::platformer
