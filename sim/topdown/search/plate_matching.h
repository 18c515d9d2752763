#pragma once

#include <optional>

#include "sim/topdown/search/state_packer.h"

namespace roomsmith::topdown {

// Whether anything could ever stand in a cell, under the most hopeful view of the mechanics.
inline bool may_be_entered(const Level& level, CellIndex spot) {
  return spot != nowhere &&
         (level.behavior(spot).enterable || level.behavior(spot).walkable ||
          (level.behavior(spot).ground == TileRole::pit && !level.blocks.empty()));
}

// Gives each plate of one signal its own block, so that the blocks travel as few tiles as possible.
// Blocks are assumed not to be in each other's way, unless they have jammed each other for good.
class PlateMatching {
 public:
  PlateMatching(const Level& level, std::vector<CellIndex> plates);

  // Returns the tiles to travel, or nothing if the plates can never all be held.
  std::optional<int> least_travel(const State& state);
  // Whether a block in this cell can never get to a plate.
  bool is_dead_end(CellIndex spot) const { return to_nearest_[spot] == never; }

 private:
  static constexpr int never = 1 << 20;

  std::vector<int> travel_to(const std::vector<CellIndex>& plates) const;
  void find_jammed_blocks(const State& state);
  std::optional<int> cheapest_assignment(size_t blocks);

  const Level& level_;
  std::vector<CellIndex> plates_;
  std::vector<int> to_nearest_;             // by spot
  std::vector<std::vector<int>> to_plate_;  // by plate and spot; empty if there are too many
  std::vector<uint8_t> is_jammed_;          // by spot
  // These are scratch space for the assignment.
  std::vector<int> costs_;
  std::vector<int> row_potentials_;
  std::vector<int> column_potentials_;
  std::vector<int> slack_;
  std::vector<size_t> row_of_column_;
  std::vector<size_t> previous_column_;
  std::vector<uint8_t> is_in_tree_;
};

}  // namespace roomsmith::topdown
