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
  bool look(Cell from, CellSet& seen);

 private:
  int first_word(Cell from) const;
  void work_out(Cell from, uint64_t* view);

  Size size_;
  const CellSet& solid_;
  int view_words_;
  // Left uninitialized, so that a large room pays only for the cells that are stood on.
  std::unique_ptr<uint64_t[]> views_;  // NOLINT(modernize-avoid-c-arrays)
  Mask known_;
};

}  // namespace roomsmith::topdown
