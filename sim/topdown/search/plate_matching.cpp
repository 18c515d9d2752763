#include "sim/topdown/search/plate_matching.h"

#include <algorithm>
#include <climits>
#include <numeric>

namespace roomsmith::topdown {
namespace {

// With more blocks than this, each is simply sent to its nearest plate.
constexpr size_t most_matched_blocks = 24;

bool may_hold_block(const Level& level, CellIndex spot) {
  return may_be_entered(level, spot) && !level.is_door(spot);
}

bool may_move_blocks_on(const TileBehavior& tile) {
  return tile.mechanics.slides || tile.mechanics.carries || tile.mechanics.becomes;
}

}  // namespace

PlateMatching::PlateMatching(const Level& level, std::vector<CellIndex> plates)
    : level_(level),
      plates_(std::move(plates)),
      to_nearest_(travel_to(plates_)),
      is_jammed_(level.squares.size()) {
  if (level.blocks.size() > most_matched_blocks || plates_.size() > level.blocks.size()) return;
  for (const CellIndex plate : plates_) to_plate_.push_back(travel_to({plate}));
}

std::vector<int> PlateMatching::travel_to(const std::vector<CellIndex>& plates) const {
  std::vector<int> travel(level_.squares.size(), never);
  std::vector<CellIndex> queue = plates;
  for (const CellIndex plate : plates) travel[plate] = 0;
  for (size_t head = 0; head < queue.size(); ++head) {
    const CellIndex to = queue[head];
    for (const Cell back : compass) {
      const CellIndex from = level_.neighbor(to, back);
      if (!may_hold_block(level_, from) || travel[from] != never) continue;
      const bool has_room_to_push = may_hold_block(level_, level_.neighbor(from, back));
      if (!has_room_to_push && !may_move_blocks_on(level_.behavior(from))) continue;
      travel[from] = travel[to] + 1;
      queue.push_back(from);
    }
  }
  return travel;
}

// Starts by taking every block for jammed, and frees those that have room on both sides of an axis
// until no more can be freed.
void PlateMatching::find_jammed_blocks(const State& state) {
  const std::vector<Block>& blocks = state.board.blocks;
  const bool has_spare_block = blocks.size() > plates_.size();
  for (const Block block : blocks) is_jammed_[block.spot] = 1;
  const auto can_move_along = [&](CellIndex spot, Cell axis) {
    const CellIndex ahead = level_.neighbor(spot, axis);
    const CellIndex behind = level_.neighbor(spot, axis * -1);
    return may_hold_block(level_, ahead) && may_hold_block(level_, behind) &&
           is_jammed_[ahead] == 0 && is_jammed_[behind] == 0 &&
           (has_spare_block || !is_dead_end(ahead) || !is_dead_end(behind));
  };
  for (bool has_freed = true; std::exchange(has_freed, false);) {
    for (const Block block : blocks) {
      if (is_jammed_[block.spot] == 0 ||
          !(can_move_along(block.spot, {1, 0}) || can_move_along(block.spot, {0, 1})))
        continue;
      is_jammed_[block.spot] = 0;
      has_freed = true;
    }
  }
}

std::optional<int> PlateMatching::least_travel(const State& state) {
  const std::vector<Block>& blocks = state.board.blocks;
  const auto is_lost = [&](Block block) {
    return is_dead_end(block.spot) || (is_jammed_[block.spot] != 0 && to_nearest_[block.spot] > 0);
  };
  const auto has_too_few = [&] {
    return std::ssize(blocks) - std::ranges::count_if(blocks, is_lost) < std::ssize(plates_);
  };
  if (has_too_few()) return std::nullopt;
  find_jammed_blocks(state);
  const bool is_hopeless = has_too_few();
  costs_.clear();
  for (const std::vector<int>& travel : to_plate_) {
    for (const Block block : blocks)
      costs_.push_back(is_jammed_[block.spot] != 0 && travel[block.spot] > 0 ? never
                                                                             : travel[block.spot]);
  }
  for (const Block block : blocks) is_jammed_[block.spot] = 0;
  if (is_hopeless) return std::nullopt;
  if (!to_plate_.empty()) return cheapest_assignment(blocks.size());
  for (const Block block : blocks) costs_.push_back(to_nearest_[block.spot]);
  const auto last = costs_.begin() + std::ssize(plates_);
  std::nth_element(costs_.begin(), last - 1, costs_.end());
  return std::accumulate(costs_.begin(), last, 0);
}

// The Hungarian method, with a row for each plate and a column for each block. The extra last
// column is where the search for each new row's augmenting path starts.
std::optional<int> PlateMatching::cheapest_assignment(size_t blocks) {
  const size_t rows = plates_.size();
  const size_t root = blocks;
  row_potentials_.assign(rows, 0);
  column_potentials_.assign(blocks + 1, 0);
  row_of_column_.assign(blocks + 1, rows);
  previous_column_.resize(blocks);
  for (size_t new_row = 0; new_row < rows; ++new_row) {
    slack_.assign(blocks, INT_MAX);
    is_in_tree_.assign(blocks + 1, 0);
    row_of_column_[root] = new_row;
    size_t column = root;
    while (row_of_column_[column] != rows) {
      is_in_tree_[column] = 1;
      const size_t row = row_of_column_[column];
      size_t nearest = root;
      for (size_t other = 0; other < blocks; ++other) {
        if (is_in_tree_[other] != 0) continue;
        const int reduced =
            costs_[row * blocks + other] - row_potentials_[row] - column_potentials_[other];
        if (reduced < slack_[other]) {
          slack_[other] = reduced;
          previous_column_[other] = column;
        }
        if (nearest == root || slack_[other] < slack_[nearest]) nearest = other;
      }
      const int step = slack_[nearest];
      for (size_t other = 0; other <= blocks; ++other) {
        if (is_in_tree_[other] == 0) {
          slack_[other] -= step;
        } else {
          row_potentials_[row_of_column_[other]] += step;
          column_potentials_[other] -= step;
        }
      }
      column = nearest;
    }
    for (; column != root; column = previous_column_[column])
      row_of_column_[column] = row_of_column_[previous_column_[column]];
  }
  const int total = -column_potentials_[root];
  return total < never ? std::optional(total) : std::nullopt;
}

}  // namespace roomsmith::topdown
