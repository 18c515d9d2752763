#pragma once

#include <optional>

#include "agent/environment.h"
#include "sim/platformer/routes/jump_graph.h"

namespace roomsmith::platformer {

// The jump graphs that a player's hints are made from.
struct HintGraphs {
  HintGraphs(const Level& level, JumpReachAssumption reach_model);

  // Whether the graph leads from some start to a goal.
  bool leads_out() const;

  JumpGraph open;
  // Set only if there are doors that cannot be paid for at the start.
  std::optional<JumpGraph> shut;
};

struct PreparedPlatformerRoom : PreparedRoom {
  explicit PreparedPlatformerRoom(const Room& room);
  PreparedPlatformerRoom(const PreparedPlatformerRoom&) = delete;
  PreparedPlatformerRoom& operator=(const PreparedPlatformerRoom&) = delete;

  // An agent of the first layout keeps the hints that it was trained with. Any other gets those of
  // played maneuvers, unless this is a plain course and it can do without them.
  const HintGraphs& graphs_for(size_t agent_layout, bool needs_exact_hints);

  uint64_t serial_number;  // above 0, and never given to another
  Level level;
  // In a long, low room of easy jumps that can be mended in the air, playing every maneuver would
  // take most of a playtest's time, and add little.
  bool is_a_plain_course = false;
  std::optional<HintGraphs> graphs;  // of likely jumps, or else of possible ones
  bool has_looked_for_played = false;
  std::optional<HintGraphs> played;  // set if they differ from those, and lead to a goal
};

// What the screen shows around a cell.
inline CellRect view_from(const Level& level, Cell cell) {
  return CellRect{cell, 1, 1}.inset(-level.physics.sight);
}

bool is_over_a_monster(const Level& level, const State& state, const JumpGraph::Node& node);

}  // namespace roomsmith::platformer
