#pragma once

#include "tests/support/brute_force/mechanics/position_graph.h"

namespace roomsmith::test {

// All that docs/check.md asks about one start, found by trying every move in every position.
class StartSearch {
 public:
  StartSearch(const PlainRoom& room, const Position& start);

  int place() const { return start_.at; }
  // With drains. Nothing if there is no way out.
  std::optional<int> fewest_moves_to_finish() const { return fewest_to_finish_; }
  bool finishes_without_drains() const { return finishes_at_once_ || !graph_.endings().empty(); }
  // Nothing if there is no soft-lock.
  std::optional<int> fewest_moves_to_strand(topdown::ResetRule reset) const;
  // Whether these letters leave a living player in a soft-lock.
  bool strands(const std::string& letters, topdown::ResetRule reset) const;

  // The doors that can be left by, and the items and enemies that can be got at, without drains.
  Places doors_left_by() const { return doors_left_by_; }
  Places items_taken() const { return items_taken_; }
  Places enemies_hit() const { return enemies_hit_; }

 private:
  // By node of `graph_`: whether there is a way out, and whether there would be without damage.
  struct WaysOut {
    std::vector<bool> with_damage;
    std::vector<bool> without_damage;

    bool is_soft_lock(int from, const PositionGraph::Move& move, bool took_damage) const;
  };

  void note_reach(const Position& position);
  void find_ways_out();
  bool can_be_stranded(topdown::ResetRule reset) const;

  const PlainRoom& room_;
  Position start_;
  PositionGraph graph_;  // with damage and no drains; empty if the episode ends at once
  std::optional<int> fewest_to_finish_;
  bool finishes_at_once_ = false;
  std::array<WaysOut, 2> ways_out_;  // under `never` and `on_leaving`
  Places doors_left_by_ = 0;
  Places items_taken_ = 0;
  Places enemies_hit_ = 0;
};

}  // namespace roomsmith::test
