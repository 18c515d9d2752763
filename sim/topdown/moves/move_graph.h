#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "sim/topdown/moves/move_rule.h"

namespace roomsmith::topdown {

// Where each move leads from each cell. The graph is directed: a move need not end on a neighbor,
// and there need be no move back.
class MoveGraph {
 public:
  using Targets = std::array<CellIndex, all_moves.size()>;

  MoveGraph() = default;
  explicit MoveGraph(const Room& room);

  Size size() const { return size_; }
  // Indexed by Move. Walls and doors have targets too, so that a search can start from them.
  const Targets& targets(CellIndex from) const { return targets_[from]; }
  CellIndex target(CellIndex from, Move move) const {
    return targets(from)[static_cast<size_t>(move)];
  }
  bool can_be_entered(CellIndex cell) const { return can_be_entered_[cell] != 0; }
  bool leads_to(CellIndex from, CellIndex to) const {
    return std::ranges::count(targets(from), to) > 0;
  }

  void set_target(CellIndex from, Move move, CellIndex to) {
    targets_[from][static_cast<size_t>(move)] = to;
  }
  // Blocks every move onto these cells.
  void close(std::span<const CellIndex> cells);

 private:
  Size size_;
  std::vector<Targets> targets_;
  std::vector<uint8_t> can_be_entered_;
};

// A MoveGraph with its moves turned around, for searches that start from the goal.
class IncomingMoves {
 public:
  IncomingMoves() = default;
  explicit IncomingMoves(const MoveGraph& graph) { rebuild(graph); }
  // Allocates only for a larger graph than before.
  void rebuild(const MoveGraph& graph);

  // Visits each cell from which a move leads to `to`.
  template <class Visit>
  void for_each_source(CellIndex to, Visit visit) const {
    for (int edge = first_[to]; edge != nowhere; edge = next_[edge])
      visit(edge / static_cast<int>(all_moves.size()));
  }

 private:
  // A linked list of edges for each cell. An edge is numbered by its source and then its move.
  std::vector<int> first_;
  std::vector<int> next_;
};

}  // namespace roomsmith::topdown
