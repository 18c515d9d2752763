#include "agent/topdown/lead.h"

namespace roomsmith::topdown {
namespace {

unsigned moves_onto(const CellSet& cells, int here) {
  return (cells.has(here - cells.stride()) ? 1U : 0U) | (cells.has(here + 1) ? 2U : 0U) |
         (cells.has(here + cells.stride()) ? 4U : 0U) | (cells.has(here - 1) ? 8U : 0U);
}

}  // namespace

void Lead::reset(Size size) {
  for (CellSet* set : {&targets_, &open_, &reached_}) set->reset(size);
  for (CellSet& front : fronts_) front.reset(size);
  for (CellSet& ring : rings_) ring.reset(size);
  last_here_ = -1;
}

Hint Lead::follow(const CellSet& targets, const CellSet& open, int here) {
  const unsigned adjacent = moves_onto(targets, here);
  if (adjacent != 0 || targets.has(here) || !targets.any()) {
    last_here_ = -1;
    return adjacent != 0 ? Hint{adjacent, 1} : Hint{};
  }
  if (!still_holds(targets, open, here)) restart(targets, open);
  last_here_ = here;
  if (reached_.has(here)) {
    distance_ += rings_[(distance_ + 1) % 3].has(here) ? 1 : 0;
    distance_ -= rings_[(distance_ + 2) % 3].has(here) ? 1 : 0;
  } else {
    while (!reached_.has(here) && !exhausted_) spread();
    if (!reached_.has(here)) return {};
    distance_ = depth_;
  }
  return {moves_onto(rings_[(distance_ + 2) % 3], here), distance_};
}

bool Lead::still_holds(const CellSet& targets, const CellSet& open, int here) const {
  const int moved = std::abs(here - last_here_);
  if (last_here_ < 0 || (moved > 1 && moved != open.stride())) return false;
  uint64_t changed = 0;
  for (int i = 0; i < open.words(); ++i) {
    changed |= (targets.word(i) ^ targets_.word(i)) | (open.word(i) ^ open_.word(i));
  }
  return changed == 0;
}

void Lead::restart(const CellSet& targets, const CellSet& open) {
  for (int i = 0; i < open.words(); ++i) {
    open_.word(i) = open.word(i);
    targets_.word(i) = reached_.word(i) = fronts_[0].word(i) = rings_[0].word(i) = targets.word(i);
    rings_[1].word(i) = rings_[2].word(i) = 0;
  }
  depth_ = 0;
  exhausted_ = false;
}

void Lead::spread() {
  const CellSet& front = fronts_[depth_ % 2];
  ++depth_;
  CellSet& next = fronts_[depth_ % 2];
  CellSet& ring = rings_[depth_ % 3];
  uint64_t any = 0;
  for (int i = 0; i < front.words(); ++i) {
    const uint64_t fresh = front.beside(i) & open_.word(i) & ~reached_.word(i);
    next.word(i) = fresh;
    reached_.word(i) |= fresh;
    ring.word(i) |= fresh;
    any |= fresh;
  }
  exhausted_ = any == 0;
}

}  // namespace roomsmith::topdown
