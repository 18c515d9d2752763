#include "sim/topdown/paths.h"

#include <algorithm>

#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

bool is_ground(const Field& field, const World& world, Cell cell) {
  return field.size.contains(cell) &&
         (field.ground.has(cell) || !is_live(field, world, field.spot_of(cell)));
}

Paths::Paths(const Field& field, const World& world, Cell from)
    : corner_(from - Cell{radius, radius}),
      top_(std::max(0, -corner_.y) + 1),
      bottom_(std::min(span, field.size.height - corner_.y) + 1) {
  const int left = std::max(0, corner_.x);
  const uint32_t columns = (1U << (std::min(field.size.width, corner_.x + span) - left)) - 1;
  for (int row = top_; row < bottom_; ++row) {
    open_[row] = (field.ground.row_from({left, corner_.y + row - 1}) & columns)
                 << (left - corner_.x);
  }
  if (!world.opened_a_gate) return;
  for (const Spot gate : field.gates) {
    if (!is_live(field, world, gate)) add(open_, field.squares[gate].cell);
  }
}

void Paths::add(Bits& bits, Cell cell) const {
  const Cell at = cell - corner_;
  if (Size{span, span}.contains(at)) bits[at.y + 1] |= 1U << at.x;
}

void Paths::close(Cell cell) {
  const Cell at = cell - corner_;
  if (Size{span, span}.contains(at)) open_[at.y + 1] &= ~(1U << at.x);
}

unsigned Paths::first_moves() {
  constexpr int middle = radius + 1;
  for (uint32_t grown = 1; grown != 0;) {
    const unsigned moves = (reached_[middle - 1] >> radius & 1) | (reached_[middle] >> radius & 2) |
                           (reached_[middle + 1] >> radius & 1) << 2 |
                           (reached_[middle] >> (radius - 1) & 1) << 3;
    if (moves != 0) return moves;
    grown = 0;
    uint32_t above = 0;
    for (int row = top_; row < bottom_; ++row) {
      const uint32_t here = reached_[row];
      const uint32_t fresh =
          (here << 1 | here >> 1 | above | reached_[row + 1]) & open_[row] & ~here;
      reached_[row] |= fresh;
      grown |= fresh;
      above = here;
    }
  }
  return 0;
}

}  // namespace roomsmith::topdown
