// Finds the jumps from a ledge by flood-filling the air around it, as far as a JumpEnvelope allows.
#pragma once

#include "sim/platformer/routes/jump_graph.h"

namespace roomsmith::platformer {

class FloodedJumps {
 public:
  FloodedJumps(const JumpGraph& graph, JumpReachAssumption reach_model,
               std::vector<JumpGraph::Edge>& hops);

  // Adds the jumps from a ledge, which is given by its first and its last node.
  void fly_from(int first, int last);

 private:
  using SurfaceKind = JumpGraph::SurfaceKind;
  struct FloodedCell {
    Cell cell;
    int from;
    int tiles;
    bool is_falling;
  };
  struct GapWidths {
    int to_land;
    int to_touch;
  };

  // Returns the gap widths for each height difference in rows, from -height to +height of the room.
  const std::vector<GapWidths>& gaps_for(SurfaceKind footing);
  int gap_to(Cell cell) const;
  const GapWidths& gaps_at(Cell cell) const {
    return (*gaps_)[level_.size.height + west_.y - cell.y];
  }
  bool can_land(Cell cell) const { return gap_to(cell) <= gaps_at(cell).to_land; }
  void enter(Cell cell, int from, int tiles, bool is_falling);
  void note(JumpGraph::Edge hop);

  const JumpGraph& graph_;
  const Level& level_;
  bool is_likely_;
  std::vector<JumpGraph::Edge>& hops_;
  Grid<int> marks_;
  std::array<std::vector<GapWidths>, 4> all_gaps_;
  const std::vector<GapWidths>* gaps_ = nullptr;
  std::vector<FloodedCell> queue_;
  Cell west_;
  int east_ = 0;
  int ledge_ = 0;
};

}  // namespace roomsmith::platformer
