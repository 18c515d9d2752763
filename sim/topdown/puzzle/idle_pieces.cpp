#include "sim/topdown/puzzle/idle_pieces.h"

#include <algorithm>

#include "core/editors/tile_mapping.h"
#include "sim/topdown/search/best_first_search.h"
#include "sim/topdown/search/shortest_play.h"

namespace roomsmith::topdown {
namespace {

// Calls `search` with a new graph for each entrance.
template <class Search>
void search_each_entrance(const Room& room, SearchBudget& budget, LostStates lost_states,
                          Search search) {
  const SearchLevel level(room, Level(room), ResourceLossMode::damage);
  for (const Entrance& entrance : level.entrances) {
    StateGraph graph(level, entrance, budget, lost_states);
    search(graph);
  }
}

// It is -1 for an entrance from which the room cannot be finished.
std::vector<int> moves_to_finish(const Room& room, SearchBudget& budget) {
  std::vector<int> moves;
  search_each_entrance(room, budget, LostStates::merged, [&](StateGraph& graph) {
    const ShortestPlay play = find_shortest_play(graph);
    moves.push_back(play.steps ? play.moves : -1);
  });
  return moves;
}

}  // namespace

std::vector<Cell> find_pieces(const Room& room) {
  std::vector<Cell> pieces;
  for (const Cell cell : room.cells()) {
    const TileRole role = room.role(cell);
    const TileMechanics& mechanics = room.behavior(cell).mechanics;
    if (role == TileRole::block || role == TileRole::gate ||
        (!is_entity(role) && (mechanics.holds || mechanics.toggles)))
      pieces.push_back(cell);
  }
  return pieces;
}

RoomComparison::RoomComparison(const Room& room, SearchBudget& budget)
    : room_(room), budget_(budget), moves_to_finish_(moves_to_finish(room, budget)) {}

std::vector<int> RoomComparison::moves_to_goals(const Room& room) {
  std::vector<int> moves;
  search_each_entrance(room, budget_, LostStates::kept, [&](StateGraph& graph) {
    const Level& level = graph.space().level();
    ShortestPlayRequest request;
    for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
      const bool is_optional_item =
          room_.role(level.squares[spot].cell) == TileRole::item && !level.behavior(spot).required;
      if (is_optional_item || (level.doors.size() > 1 && level.is_door(spot) &&
                               level.squares[spot].door != graph.space().entrance().door))
        request.timed_cells.push_back(spot);
    }
    if (!request.timed_cells.empty())
      std::ranges::copy(find_shortest_play(graph, request).moves_to_timed_cells,
                        std::back_inserter(moves));
  });
  return moves;
}

bool RoomComparison::plays_differently(const Room& copy) {
  if (moves_to_finish(copy, budget_) != moves_to_finish_) return true;
  if (!moves_to_goals_) moves_to_goals_ = moves_to_goals(room_);
  return (!moves_to_goals_->empty() && moves_to_goals(copy) != *moves_to_goals_) ||
         budget_.exhausted();
}

bool RoomComparison::is_idle(Cell piece) {
  const std::optional<Tile> below = room_.behavior(piece).stands_on;
  const std::optional<Tile> left = below ? below : plain_floor(*room_.tiles);
  if (!left || budget_.exhausted()) return false;
  Room copy = room_;
  copy.grid[piece] = *left;
  return !plays_differently(copy);
}

int RoomComparison::count_idle_pieces() {
  return static_cast<int>(
      std::ranges::count_if(find_pieces(room_), [&](Cell piece) { return is_idle(piece); }));
}

bool has_any_solution(const Room& room, SearchBudget& budget) {
  bool is_solved = false;
  search_each_entrance(room, budget, LostStates::merged, [&](StateGraph& graph) {
    is_solved =
        is_solved || BestFirstSearch(graph).run({graph.start()}) == BestFirstSearch::Outcome::found;
  });
  return is_solved;
}

}  // namespace roomsmith::topdown
