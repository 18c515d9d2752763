#pragma once

#include <bit>
#include <type_traits>
#include "agent/topdown/hints/banded_distance_field.h"
#include "agent/topdown/hints/distance_field.h"
#include "core/grid/grid_search.h"
#include "sim/topdown/combat_state.h"

namespace roomsmith::topdown {

// The flood fills behind route hints, computed 64 cells at a time. They are only valid if every
// move is a reversible step to a neighbor, and small sets only if none is diagonal. GraphFloods has
// the same interface, works for any moves, and documents these functions.
template <class CellSetType>
class BitFloods {
 public:
  using Set = CellSetType;

  void begin(const Level& level) {
    size_ = level.size;
    for (Field& field : fields_) {
      if constexpr (is_small) {
        field.reset(size_);
      } else {
        field.reset(size_, level.has_diagonals);
      }
    }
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
  void flood_backward(Set& cells, const Set& open) const { cells.flood(open); }

  void find_region(Set& region, const NeighborBitPositions& here, const Set& open,
                   const Set& was_open) const {
    if (region.has(here.middle) && open.same_cells(was_open)) return;
    if constexpr (!is_small) {
      if (region.has(here.middle) && shrink(region, open) && region.has(here.middle)) {
        if (open.any_of([&](int i) { return open.word(i) & ~was_open.word(i); }))
          region.flood(open);
        return;
      }
    }
    region.clear();
    region.add(here.middle);
    region.flood(open);
  }

  void aim(size_t hint, const Set& targets, const Set& open) { fields_[hint].aim(targets, open); }
  bool has_targets(size_t hint) const { return fields_[hint].has_targets(); }
  RouteHint follow(size_t hint, const NeighborBitPositions& here) {
    return fields_[hint].follow(here);
  }

 private:
  static constexpr bool is_small = std::is_same_v<Set, SmallCellSet>;
  using Field = std::conditional_t<is_small, DistanceField, BandedDistanceField>;

  // Takes the cells that are no longer open out of the region. Returns false as soon as one might
  // have cut the region in two.
  bool shrink(Set& region, const Set& open) const {
    for (int i = 0; i < region.words(); ++i) {
      for (uint64_t shut = region.word(i) & ~open.word(i); shut != 0; shut &= shut - 1) {
        const Cell cell = region.cell_at({i, std::countr_zero(shut)});
        if (!can_walk_around(cell, [&](Cell near) { return region.has(near); })) return false;
        region.remove(cell);
      }
    }
    return true;
  }

  Size size_;
  std::array<Field, all_hint_targets> fields_;
};

}  // namespace roomsmith::topdown
