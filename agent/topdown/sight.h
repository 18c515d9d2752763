#pragma once

#include <memory>
#include <vector>

#include "core/cell_set.h"

namespace roomsmith::topdown {

// What can be seen from each cell: straight lines of up to `radius` tiles each way that no solid
// tile stops, and the solid tiles beside what they reach. Worked out when first asked for.
class Sight {
 public:
  static constexpr int radius = 8;

  Sight(Size size, const CellSet& solid);

  // Adds what is seen from a cell. True if any of it was new.
  template <class Set>
  bool look(Cell from, Set& seen) {
    uint64_t* view = view_from(from);
    if (!known_[from]) work_out(from, view);
    const int first = first_word(from);
    uint64_t fresh = 0;
    for (int i = 0; i < std::min(view_words_, seen.words()); ++i) {
      fresh |= view[i] & ~seen.word(first + i);
      seen.word(first + i) |= view[i];
    }
    return fresh != 0;
  }

  // From a cell that has been looked from.
  bool sees(Cell from, Cell cell) const {
    const int bit = solid_.bit(cell) - 64 * first_word(from);
    return bit >= 0 && bit < 64 * view_words_ && (view_from(from)[bit / 64] >> (bit % 64) & 1) != 0;
  }

 private:
  uint64_t* view_from(Cell cell) const {
    return &views_[static_cast<size_t>(size_.index(cell)) * view_words_];
  }
  int first_word(Cell from) const {
    return std::min(solid_.bit({0, std::max(0, from.y - radius)}) >> 6,
                    solid_.words() - view_words_);
  }
  void work_out(Cell from, uint64_t* view);

  Size size_;
  const CellSet& solid_;
  int view_words_;
  // Left uninitialized, so that a large room pays only for the cells that are stood on.
  std::unique_ptr<uint64_t[]> views_;  // NOLINT(modernize-avoid-c-arrays)
  Mask known_;
};

}  // namespace roomsmith::topdown
