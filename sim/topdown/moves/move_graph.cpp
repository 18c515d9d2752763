#include "sim/topdown/moves/move_graph.h"

#include <utility>

namespace roomsmith::topdown {

MoveGraph::MoveGraph(const Room& room)
    : size_(room.size()), targets_(size_.area()), can_be_entered_(size_.area()) {
  for (const Cell cell : room.cells()) {
    for (const Move move : all_moves)
      set_target(size_.index(cell), move, move_target(room, cell, move));
  }
  for (CellIndex cell = 0; cell < size_.area(); ++cell)
    can_be_entered_[cell] = room.tiles->behavior(room.grid.at_index(cell)).enterable ? 1 : 0;
}

void MoveGraph::close(std::span<const CellIndex> cells) {
  if (cells.empty()) return;
  for (const CellIndex cell : cells) can_be_entered_[cell] = 0;
  for (Targets& targets : targets_) {
    for (CellIndex& to : targets) {
      if (to != nowhere && !can_be_entered(to)) to = nowhere;
    }
  }
}

void IncomingMoves::rebuild(const MoveGraph& graph) {
  first_.assign(graph.size().area(), nowhere);
  next_.resize(first_.size() * all_moves.size());
  int edge = 0;
  for (CellIndex from = 0; from < graph.size().area(); ++from) {
    for (const CellIndex to : graph.targets(from)) {
      if (to != nowhere) next_[edge] = std::exchange(first_[to], edge);
      ++edge;
    }
  }
}

}  // namespace roomsmith::topdown
