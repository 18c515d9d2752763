#include "sim/topdown/simulation.h"

#include "sim/topdown/enemies/blocking_enemies.h"
#include "sim/topdown/level.h"
#include "sim/topdown/mechanics/move_cells.h"
#include "sim/topdown/moves/walking.h"
#include "sim/topdown/proof/prove.h"

namespace roomsmith::topdown {
namespace {

constexpr std::array<std::string_view, 7> nonblocking_faults{
    "door-blocked",     "door-cut-off", "danger-at-door",   "floor-sealed",
    "item-unreachable", "soft-lock",    "enemy-unreachable"};

ExitRulesForEntrance exit_conditions(const Room& room, int entrance) {
  const Level level(room);
  ExitRulesForEntrance conditions;
  conditions.finish_signal = gameplay_of(*room.tiles).finish;
  if (entrance < 0 || entrance >= std::ssize(level.entrances)) return conditions;
  const Entrance& way_in = level.entrances[entrance];
  if (way_in.far_end != nowhere) conditions.far_end = room.size().cell(way_in.far_end);
  if (way_in.door != no_door) conditions.entry_door = level.doors[way_in.door];
  return conditions;
}

}  // namespace

const GameRuleFunctions simulation{
    .prove = check,
    .nonblocking_faults = nonblocking_faults,
    .walk_search = [](const Room& room) -> WalkSearch {
      return [graph = MoveGraph(room)](const Mask& open, const std::vector<Cell>& sources) {
        return walking_distances(graph, open, sources);
      };
    },
    .blocking_enemies =
        [](const Room& room) { return find_blocking_enemies(room, room.tile_counts()); },
    .exit_conditions = exit_conditions,
    .cells_of_move = cells_of_move};

}  // namespace roomsmith::topdown
