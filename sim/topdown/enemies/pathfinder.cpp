#include "sim/topdown/enemies/pathfinder.h"

#include <algorithm>

#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

bool is_ground(const CombatLevel& level, const CombatState& world, Cell cell, bool flies) {
  if (!level.size.contains(cell)) return false;
  const TileBehavior& tile = behavior_at(level, world, level.spot_of(cell));
  return bears_enemy(tile, flies) && is_open(level, world, tile) &&
         block_at(world, level.spot_of(cell)) == nullptr;
}

EnemyPathfinder::EnemyPathfinder(const CombatLevel& level, const CombatState& world, Cell from,
                                 bool flies)
    : corner_(from - Cell{radius, radius}),
      top_(std::max(0, -corner_.y) + 1),
      bottom_(std::min(span, level.size.height - corner_.y) + 1) {
  const int left = std::max(0, corner_.x);
  const uint32_t columns = (1U << (std::min(level.size.width, corner_.x + span) - left)) - 1;
  for (int row = top_; row < bottom_; ++row) {
    open_[row] =
        ((flies ? level.air : level.ground).row_from({left, corner_.y + row - 1}) & columns)
        << (left - corner_.x);
  }
  if (!world.opened_a_gate && !level.has_mechanics) return;
  for (const CellIndex spot : level.changing_cells) {
    const Cell cell = level.squares[spot].cell;
    is_ground(level, world, cell, flies) ? add(open_, cell) : close(cell);
  }
  for (const Block block : world.board.blocks) close(level.squares[block.spot].cell);
}

void EnemyPathfinder::add(Bits& bits, Cell cell) const {
  const Cell at = cell - corner_;
  if (Size{span, span}.contains(at)) bits[at.y + 1] |= 1U << at.x;
}

void EnemyPathfinder::close(Cell cell) {
  const Cell at = cell - corner_;
  if (Size{span, span}.contains(at)) open_[at.y + 1] &= ~(1U << at.x);
}

unsigned EnemyPathfinder::first_moves() {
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
