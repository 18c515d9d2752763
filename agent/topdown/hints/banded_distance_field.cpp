#include "agent/topdown/hints/banded_distance_field.h"

#include <utility>

#include "core/limits.h"
#include "sim/topdown/moves/actions.h"

namespace roomsmith::topdown {
namespace {

// Leaves room for a few steps the wrong way before the flood must be made again.
constexpr int horizon_margin = 8;
constexpr int no_horizon = 2 * limits::max_area;

}  // namespace

void BandedDistanceField::reset(Size size, bool has_diagonals) {
  has_diagonals_ = has_diagonals;
  size_ = size;
  for (CellSet* set : {&targets_, &open_, &unreached_, &front_, &next_}) set->reset(size);
  for (CellSet& ring : rings_) ring.reset(size);
  has_targets_ = has_flood_ = false;
  distance_ = 0;
}

void BandedDistanceField::aim(const CellSet& targets, const CellSet& open) {
  if (targets_ != targets) {
    targets_ = targets;
    has_targets_ = targets.any();
    has_flood_ = false;
  }
  if (!has_targets_ || open_ == open) return;
  open_ = open;
  has_flood_ = false;
}

BandedDistanceField::WordRange BandedDistanceField::band_at(int depth) const {
  const int rows = std::clamp(horizon_ - depth, 0, size_.height);
  return {open_.place({0, std::max(0, middle_row_ - rows)}).word,
          open_.place({size_.width - 1, std::min(size_.height - 1, middle_row_ + rows)}).word + 1};
}

bool BandedDistanceField::covers(Cell cell, int distance) const {
  return distance + std::abs(cell.y - middle_row_) + 2 <= horizon_;
}

void BandedDistanceField::restart(Cell here, int horizon) {
  has_flood_ = true;
  middle_row_ = here.y;
  horizon_ = horizon;
  depth_ = 0;
  // The band is widened by a row, since the first ring also reads the words that are beside it.
  const auto [first, end] = band_at(-1);
  front_.clear();
  next_.clear();
  for (int i = first; i < end; ++i) front_.word(i) = rings_[0].word(i) = targets_.word(i);
  for (int i = first; i < end; ++i) unreached_.word(i) = open_.word(i) & ~targets_.word(i);
  for (int depth = 1; depth < 4; ++depth) std::fill_n(&ring(depth).word(first), end - first, 0);
}

// Returns false if the flood dies out, or gets to its horizon, before it gets to the player.
bool BandedDistanceField::spread_to(const NeighborBitPositions& here) {
  while (covers(here.cell, depth_ + 1)) {
    const auto [first, end] = band_at(++depth_);
    CellSet& outermost = ring(depth_);
    uint64_t any = 0;
    for (int i = first; i < end; ++i) next_.word(i) = front_.beside(i) & unreached_.word(i);
    for (int i = first; i < end; ++i) {
      unreached_.word(i) ^= next_.word(i);
      outermost.word(i) |= next_.word(i);
      any |= next_.word(i);
    }
    std::swap(front_, next_);
    distance_ = depth_;
    if (outermost.has(here.middle)) return true;
    if (any == 0) break;
  }
  return false;
}

RouteHint BandedDistanceField::hint_at(const NeighborBitPositions& here) {
  RouteHint hint{ring(distance_ + 3).moves_onto(here), distance_};
  const auto is_nearer = [&](Cell step, int by) {
    return open_.has(here.cell + step) && ring(distance_ + 4 - by).has(here.cell + step);
  };
  for (int action = first_diagonal; has_diagonals_ && action < first_shot; ++action) {
    const Cell way = heading_of(action);
    if (is_nearer(way, 2) && (is_nearer({way.x, 0}, 1) || is_nearer({0, way.y}, 1)))
      hint.moves |= 1U << action;
  }
  return hint;
}

RouteHint BandedDistanceField::follow(const NeighborBitPositions& here) {
  const unsigned adjacent = targets_.moves_onto(here);
  if (adjacent != 0 || targets_.has(here.middle)) {
    has_flood_ = false;
    distance_ = 0;
    return {adjacent, adjacent != 0 ? 1 : 0};
  }
  const bool has_jumped = manhattan(here.cell, std::exchange(last_here_, here.cell)) > 1;
  if (!has_flood_ || has_jumped || !covers(here.cell, distance_ + 1))
    restart(here.cell, distance_ + horizon_margin);
  if (!unreached_.has(here.middle)) {
    distance_ +=
        int{ring(distance_ + 1).has(here.middle)} - int{ring(distance_ + 3).has(here.middle)};
    return hint_at(here);
  }
  while (!spread_to(here)) {
    // With so far a horizon, the flood has had every row to spread in.
    if (horizon_ - depth_ > size_.height + 2) {
      horizon_ = no_horizon;
      distance_ = std::min(depth_, size_.area()) + size_.height;
      return {};
    }
    restart(here.cell, horizon_ > size_.height ? no_horizon : 2 * horizon_);
  }
  return hint_at(here);
}

}  // namespace roomsmith::topdown
