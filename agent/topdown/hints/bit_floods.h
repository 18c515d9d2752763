#pragma once

#include "agent/topdown/hints/distance_field.h"
#include "sim/topdown/combat_state.h"

namespace roomsmith::topdown {

// The flood fills behind route hints, computed 64 cells at a time. They are only valid if every
// move is a reversible step to a neighbor. GraphFloods has the same interface, works for any moves,
// and documents these functions.
template <class CellSetType>
class BitFloods {
 public:
  using Set = CellSetType;
  static constexpr bool assumes_reversible_moves = true;

  void begin(const Level& level) {
    size_ = level.size;
    for (DistanceField<Set>& field : fields_) field.reset(size_);
  }
  void learn(const Set& /*seen*/) {}
  void follow_mechanics(const CombatLevel& /*level*/, const CombatState& /*world*/) {}

  NeighborBitPositions move_targets(const Set& fitted, Cell from) const {
    return fitted.neighbor_bits(from, size_);
  }
  auto one_move_after(const Set& cells) const {
    return [&cells](int i) { return cells.beside(i); };
  }
  auto one_move_before(const Set& cells) const { return one_move_after(cells); }
  void flood_onward(Set& cells, const Set& open) const { cells.flood(open); }
  void flood_backward(Set& cells, const Set& open) const { cells.flood(open); }

  void aim(size_t hint, const Set& targets, const Set& open) { fields_[hint].aim(targets, open); }
  bool has_targets(size_t hint) const { return fields_[hint].has_targets(); }
  RouteHint follow(size_t hint, const NeighborBitPositions& here) {
    return fields_[hint].follow(here);
  }

 private:
  Size size_;
  std::array<DistanceField<Set>, all_hint_targets> fields_;
};

}  // namespace roomsmith::topdown
