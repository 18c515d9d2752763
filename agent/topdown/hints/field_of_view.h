#pragma once

#include <algorithm>
#include <memory>

#include "core/grid/cell_set.h"

namespace roomsmith::topdown {

constexpr int sight_radius = 8;

// What can be seen from each cell: the cells within `sight_radius` on each axis that a straight
// line reaches without crossing a solid tile, and the solid tiles next to those. Each cell's view
// is computed on first use.
template <class Set>
class FieldOfView {
 public:
  FieldOfView(Size size, Set solid);

  // Adds what is seen from a cell. True if any of it was new.
  bool look(Cell from, Set& seen) {
    uint64_t* view = view_from(from);
    if (!known_[from]) work_out(from, view);
    const int first = first_word(from);
    uint64_t fresh = 0;
    for (int i = 0; i < view_words(); ++i) {
      fresh |= view[i] & ~seen.word(first + i);
      seen.word(first + i) |= view[i];
    }
    return fresh != 0;
  }

  // `look` must already have been called for `from`.
  bool sees(Cell from, Cell cell) const {
    const BitPosition at = solid_.place(cell);
    const int word = at.word - first_word(from);
    return word >= 0 && word < view_words() && (view_from(from)[word] >> at.shift & 1) != 0;
  }

 private:
  int view_words() const {
    return std::min(solid_.words(), solid_.words_of_rows(2 * sight_radius + 1));
  }
  uint64_t* view_from(Cell cell) const {
    return &views_[static_cast<size_t>(size_.index(cell)) * view_words()];
  }
  int first_word(Cell from) const {
    return std::min(solid_.place({0, std::max(0, from.y - sight_radius)}).word,
                    solid_.words() - view_words());
  }
  void work_out(Cell from, uint64_t* view);

  Size size_;
  Set solid_;
  // Left uninitialized, so that a large room pays only for the cells that are stood on.
  std::unique_ptr<uint64_t[]> views_;  // NOLINT(modernize-avoid-c-arrays)
  Mask known_;
};

extern template class FieldOfView<CellSet>;
extern template class FieldOfView<SmallCellSet>;

}  // namespace roomsmith::topdown
