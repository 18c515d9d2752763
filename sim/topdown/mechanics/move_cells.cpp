#include "sim/topdown/mechanics/move_cells.h"

#include "core/topdown/gameplay.h"
#include "sim/topdown/moves/actions.h"

namespace roomsmith::topdown {
namespace {

// It is empty if the move in this direction does not come to `to`.
std::vector<Cell> cells_heading_for(const Room& room, Cell from, Cell heading, Cell to) {
  // A ride can cross ice once in each direction, so a longer one is going round in circles.
  const int longest = 4 * room.size().area();
  std::vector<Cell> cells;
  for (Cell cell = from + heading; room.grid.contains(cell) && std::ssize(cells) < longest;
       cell = cell + heading) {
    cells.push_back(cell);
    const TileBehavior& tile = room.behavior(cell);
    if (tile.mechanics.one_way && toward(*tile.mechanics.one_way) != heading) break;
    if (cell == to) return cells;
    if (tile.teleports && cells.size() > 1 && room.grid[cell] == room.grid[to]) return cells;
    if (tile.teleports || (!tile.mechanics.carries && !tile.mechanics.slides)) break;
    if (tile.mechanics.carries) heading = toward(*tile.mechanics.carries);
  }
  return {};
}

}  // namespace

std::vector<Cell> cells_of_move(const Room& room, Cell from, Cell to) {
  const size_t walks = gameplay_of(*room.tiles).has_diagonals ? walking_actions.size() : 4;
  std::vector<Cell> shortest;
  for (const int action : std::span(walking_actions).first(walks)) {
    std::vector<Cell> cells = cells_heading_for(room, from, heading_of(action), to);
    if (!cells.empty() && (shortest.empty() || cells.size() < shortest.size()))
      shortest = std::move(cells);
  }
  return shortest;
}

}  // namespace roomsmith::topdown
