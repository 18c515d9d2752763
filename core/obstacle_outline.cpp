#include "core/obstacle_outline.h"

namespace roomsmith {

ObstacleCornersAndSeams outline_of(const Room& room, const Mask& free, CellRect inner) {
  ObstacleCornersAndSeams outline;
  for (const Cell corner : CellRect{inner.corner, inner.width - 1, inner.height - 1}) {
    const int falling = free[corner] + free[corner + Cell{1, 1}];
    const int rising = free[corner + Cell{1, 0}] + free[corner + Cell{0, 1}];
    outline.corners += std::abs(falling - rising) == 2 ? 4 : (falling + rising) % 2;
  }
  for (const Cell cell : inner) {
    if (free[cell]) continue;
    for (const Cell next : {cell + Cell{1, 0}, cell + Cell{0, 1}}) {
      if (inner.contains(next) && !free[next] && room.grid[cell] != room.grid[next])
        ++outline.seams;
    }
  }
  return outline;
}

}  // namespace roomsmith
