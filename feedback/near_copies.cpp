#include "feedback/near_copies.h"

#include <algorithm>

#include "core/grid/grid_transform.h"

namespace roomsmith {

NearCopyDetector::NearCopyDetector(const Room& room, int border) {
  const CellRect inner = room.cells().inset(border);
  Grid<Tile> tiles({std::max(0, inner.width), std::max(0, inner.height)});
  for (const Cell cell : tiles.cells()) tiles[cell] = room.grid[inner.corner + cell];
  for (const GridTransform turn : all_grid_transforms) images_.push_back(transformed(tiles, turn));
}

bool NearCopyDetector::is_near(const NearCopyDetector& other, double share) const {
  const Grid<Tile>& theirs = other.images_.front();
  const auto allowed = static_cast<int>(share * theirs.size().area() + 1e-9);
  return std::ranges::any_of(images_, [&](const Grid<Tile>& ours) {
    if (ours.size() != theirs.size()) return false;
    int different = 0;
    for (size_t i = 0; i < ours.values().size(); ++i) {
      different += ours.values()[i] != theirs.values()[i] ? 1 : 0;
    }
    return different <= allowed;
  });
}

}  // namespace roomsmith
