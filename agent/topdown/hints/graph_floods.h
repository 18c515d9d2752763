#pragma once

#include "agent/topdown/hints/route_hints.h"
#include "core/grid/cell_set.h"
#include "sim/topdown/combat_state.h"

namespace roomsmith::topdown {

// The flood fills behind route hints, over a level's directed moves as the player knows them. A
// move toward an unseen cell is assumed to end on that cell. Where moves are not reversible, the
// player knows the whole layout.
class GraphFloods {
 public:
  using Set = CellSet;

  // This is the only function that allocates.
  void begin(const Level& level);
  // Call this whenever the player has seen more cells.
  void learn(const Set& seen);
  // Call this after each step. It asks the game's own step where each ride ends, whenever the board
  // has changed.
  void follow_mechanics(const CombatLevel& level, const CombatState& world);

  NeighborBitPositions move_targets(const Set& fitted, Cell from) const;
  // Both return a function that maps a word's index to that word of the resulting set. It is valid
  // until the same method is called again.
  auto one_move_after(const Set& cells) {
    find_cells_after(cells);
    return [this](int i) { return after_.word(i); };
  }
  auto one_move_before(const Set& cells) {
    find_cells_before(cells);
    return [this](int i) { return before_.word(i); };
  }
  // Sets `region` to the open cells that the player can walk to. It must hold those of `was_open`.
  void find_region(Set& region, const NeighborBitPositions& here, const Set& open,
                   const Set& was_open);
  // Adds the open cells from which the set can be walked to.
  void flood_backward(Set& cells, const Set& open);

  // Each hint has its own targets, which need not be open.
  void aim(size_t hint, const Set& targets, const Set& open);
  bool has_targets(size_t hint) const { return fields_[hint].targets.any(); }
  RouteHint follow(size_t hint, const NeighborBitPositions& here);

 private:
  struct TargetDistances {
    Set targets;
    Set open;
    std::vector<int> steps;
    bool is_stale = true;
  };

  Cell cell_at(CellIndex index) const { return level_->squares[index].cell; }
  void find_cells_after(const Set& cells);
  void find_cells_before(const Set& cells);
  void enqueue(const Set& cells);
  void measure(TargetDistances& field);
  CellIndex end_of_move(CellIndex from, Move move);
  unsigned diagonal_shortcuts(const TargetDistances& field, Cell here, int distance) const;

  const Level* level_ = nullptr;
  MoveGraph known_;
  IncomingMoves incoming_;
  // These two are as they were when the moves were last worked out.
  std::optional<size_t> living_enemies_;
  State last_state_;
  State rider_;
  MoveContext context_;
  Set after_;
  Set before_;
  std::vector<CellIndex> queue_;
  std::array<TargetDistances, all_hint_targets> fields_;
};

}  // namespace roomsmith::topdown
