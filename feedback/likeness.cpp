#include "feedback/likeness.h"

#include <algorithm>

#include "core/turns.h"

namespace roomsmith {

Likeness::Likeness(const Room& room, int border) {
  const Box inner = room.cells().inset(border);
  Grid<Tile> tiles({std::max(0, inner.width), std::max(0, inner.height)});
  for (const Cell cell : tiles.cells()) tiles[cell] = room.grid[inner.corner + cell];
  for (const Turn turn : all_turns) images_.push_back(turned(tiles, turn));
}

bool Likeness::is_near(const Likeness& other, double share) const {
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
