// Finds out what a room's pieces are good for, by taking them away and solving it again.
#pragma once

#include "sim/proof.h"

namespace roomsmith::topdown {

// The cells of the room's blocks, plates, switches and gates.
std::vector<Cell> find_pieces(const Room& room);

// Compares a room with changed copies of it. All searches share the budget.
class RoomComparison {
 public:
  RoomComparison(const Room& room, SearchBudget& budget);

  // Whether the fewest moves to finish, to an item or to a door are different in the copy. It is
  // also true when the budget has run out.
  bool plays_differently(const Room& copy);
  bool is_idle(Cell piece);
  int count_idle_pieces();

 private:
  std::vector<int> moves_to_goals(const Room& room);

  const Room& room_;
  SearchBudget& budget_;
  std::vector<int> moves_to_finish_;                // by entrance
  std::optional<std::vector<int>> moves_to_goals_;  // worked out when it is first needed
};

// Whether the room can be finished from any entrance.
bool has_any_solution(const Room& room, SearchBudget& budget);

}  // namespace roomsmith::topdown
