#pragma once

#include <optional>

#include "agent/environment.h"
#include "sim/platformer/routes/jump_graph.h"

namespace roomsmith::platformer {

// A side-view room with the jump graphs that a player's hints are made from.
struct PreparedPlatformerRoom : PreparedRoom {
  explicit PreparedPlatformerRoom(const Room& room);
  PreparedPlatformerRoom(const PreparedPlatformerRoom&) = delete;
  PreparedPlatformerRoom& operator=(const PreparedPlatformerRoom&) = delete;

  uint64_t serial_number;  // above 0, and never given to another
  Level level;
  JumpReachAssumption reach_model;
  JumpGraph open;
  // Set only if there are doors that cannot be paid for at the start.
  std::optional<JumpGraph> shut;
};

// What the screen shows around a cell.
inline CellRect view_from(const Level& level, Cell cell) {
  return CellRect{cell, 1, 1}.inset(-level.physics.sight);
}

inline bool is_goal(const Level& level, const JumpGraph::Node& node) {
  return level.room.role(node.cell) == TileRole::door;
}

bool is_over_a_monster(const Level& level, const State& state, const JumpGraph::Node& node);

}  // namespace roomsmith::platformer
