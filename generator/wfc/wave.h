#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "generator/wfc/patterns.h"

namespace roomsmith {

// For each window position (a "place"), the patterns that it may still hold, as a bit set. Every
// change is logged, so that it can be undone.
class WfcWave {
 public:
  // The cause of a change that did not come from a neighbor. The lower four bits are the Sides.
  static constexpr uint8_t from_outside = 16;

  WfcWave(const WfcPatterns& patterns, Size places);

  Size places() const { return places_; }
  WfcPatterns::Bits domain(int place) const { return {&domains_[place * words_], words_}; }
  int options(int place) const;

  // Keeps only these patterns at a place. False when none is left.
  bool restrict(int place, WfcPatterns::Bits allowed, uint8_t cause = from_outside);
  bool choose(int place, int pattern);
  bool forbid(int place, int pattern);
  // Propagates the changes since the last call across the wave, but not onward from a place with
  // more than `most_options`. Returns false on a contradiction.
  bool propagate(int most_options = WfcPatterns::most);
  // Marks every place as changed, for the first propagation.
  void touch_all();

  // Starts a stretch of changes that `undo` can take back.
  size_t checkpoint();
  void undo(size_t checkpoint);
  // The places changed since a checkpoint.
  std::span<const int> changed(size_t checkpoint) const {
    return std::span(logged_places_).subspan(checkpoint);
  }
  void forget_log();

 private:
  void enqueue(int place, uint8_t cause);
  void drop_queue();

  const WfcPatterns* patterns_;
  Size places_;
  size_t words_;
  std::vector<uint64_t> domains_;
  std::vector<int> logged_places_;
  std::vector<uint64_t> logged_domains_;
  std::vector<int> logged_in_;
  int stretch_ = 1;
  std::vector<int> queue_;
  std::vector<uint8_t> queued_;  // for each place, a bit for each cause of its pending change
  std::vector<uint64_t> allowed_;
  std::vector<uint64_t> allowed_around_;
};

}  // namespace roomsmith
