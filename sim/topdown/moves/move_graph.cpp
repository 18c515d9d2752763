#include "sim/topdown/moves/move_graph.h"

#include <utility>

namespace roomsmith::topdown {

MoveGraph::MoveGraph(const Room& room) : size_(room.size()) {
  nodes_.reserve(size_.area());
  for (const Cell cell : room.cells()) {
    Node node{{}, room.behavior(cell).enterable};
    for (const Move move : all_moves)
      node.targets[static_cast<size_t>(move)] = move_target(room, cell, move);
    nodes_.push_back(node);
  }
}

void MoveGraph::close(std::span<const CellIndex> cells) {
  if (cells.empty()) return;
  for (const CellIndex cell : cells) nodes_[cell].can_be_entered = false;
  for (Node& node : nodes_) {
    for (CellIndex& to : node.targets) {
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
