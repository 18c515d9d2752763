#pragma once

#include <span>

#include "sim/topdown/search/search_level.h"
#include "sim/topdown/state.h"

namespace roomsmith::topdown {

struct SearchState : State {
  UsedUpTiles defeated;  // a bit for each Foe
};

// Packs the parts of a state that can matter into a few words. Blocks are interchangeable, so their
// order and their kinds are left out.
class StatePacker {
 public:
  explicit StatePacker(const SearchLevel& level);

  size_t words() const { return key_.size(); }
  // The slots whose tiles can change in this level.
  const std::vector<CellIndex>& changing_cells() const { return changing_cells_; }

  // The result is valid until the next call.
  std::span<const uint64_t> pack(const SearchState& state);
  // `state` must be the start from the same entrance, which supplies all that is left out.
  void unpack(std::span<const uint64_t> key, SearchState& state) const;

 private:
  const SearchLevel& level_;
  std::vector<CellIndex> changing_cells_;
  std::vector<int> slots_;
  std::vector<int> resources_;
  bool has_toggles_;
  std::vector<uint16_t> fields_;
  std::vector<uint64_t> key_;
};

}  // namespace roomsmith::topdown
