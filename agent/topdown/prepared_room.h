#pragma once

#include <optional>

#include "agent/environment.h"
#include "agent/topdown/hints/floorplan_bits.h"
#include "sim/topdown/combat_level.h"
#include "sim/topdown/search/search_level.h"

namespace roomsmith::topdown {

class PlanLibrary;

// A top-down room made ready to play.
struct PreparedTopDownRoom : PreparedRoom {
  explicit PreparedTopDownRoom(const Room& room);

  PuzzleMeasures puzzle_measures(const Room& room) const override;
  LadderResult effort(const Room& room) const override;
  std::optional<SurvivalTry> try_to_survive(int entrance, int strength, Seed seed) const override;
  // Whether every move is a straight step that can be taken back.
  bool has_only_plain_steps() const { return level.has_reversible_moves && !level.has_diagonals; }

  CombatLevel level;
  // The role of each cell as the player sees it, with a ring of wall around the room. Start and
  // enemy tiles appear as floor.
  Grid<TileRole> looks;
  // Exactly one of these is set. `small` is faster, and is used for a small room with reversible
  // moves.
  std::optional<FloorplanBits<SmallCellSet>> small;
  std::optional<FloorplanBits<CellSet>> large;
  std::optional<SearchLevel> for_searches;  // nothing in a room without mechanics
  // By entrance. It is empty if moves are reversible, since the hints then always see the way.
  std::vector<std::shared_ptr<PlanLibrary>> plans;
};

// How a role appears to an agent, which knows only the roles of the plain game.
constexpr TileRole look_of(TileRole role) {
  return role == TileRole::start || role >= TileRole::enemy ? TileRole::floor : role;
}

}  // namespace roomsmith::topdown
