#pragma once

#include <functional>
#include <unordered_map>

#include "tests/support/brute_force/mechanics/plain_room.h"

namespace roomsmith::test {

// Every position that a living player can reach from some first ones, and every move between them.
class PositionGraph {
 public:
  // Thrown when a room has more positions than are worth listing.
  struct TooLarge {};

  struct Move {
    int to = 0;
    bool pays = false;
    bool does_damage = false;
  };
  struct Node {
    Position position;
    int depth = 0;  // the fewest moves from a first position
    bool has_finishing_move = false;
    std::vector<Move> moves = {};
  };
  using MoveFilter = std::function<bool(const MoveOutcome&)>;

  // If `allows` is set, the moves that fail it are left out.
  PositionGraph(const PlainRoom& room, const std::vector<Position>& firsts, Losses losses,
                const MoveFilter& allows = {});

  // In order of depth.
  const std::vector<Node>& nodes() const { return nodes_; }
  int index_of(const Position& position) const { return indices_.at(position); }
  // The positions in which the room has just been finished.
  const std::vector<Position>& endings() const { return endings_; }
  std::optional<int> fewest_moves_to_finish() const;
  // For each node: whether the player can finish, or if `or_go_back`, return to where they came in.
  std::vector<bool> ways_out(bool or_go_back) const;

 private:
  struct Hash {
    size_t operator()(const Position& position) const;
  };

  int add(const Position& position, int depth);

  std::vector<Node> nodes_;
  std::unordered_map<Position, int, Hash> indices_;
  std::vector<Position> endings_;
};

}  // namespace roomsmith::test
