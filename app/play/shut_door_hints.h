#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/room.h"
#include "sim/game_rules.h"

namespace roomsmith::app {

// Tells the player of one episode what opens each door that is shut.
class ShutDoorHints {
 public:
  ShutDoorHints(const Room& room, int entrance);

  // Call this for each cell that the player reaches.
  void notice(Cell player) {
    if (player == far_end_) far_end_.reset();
  }
  // Returns a line for each reason why a door or gate is shut.
  std::vector<std::string> lines(const GameSnapshot& now) const;
  bool ends_by_signal() const { return !finish_signal_.empty(); }

 private:
  Room room_;
  // A room's only door stays shut until the player has stood on this cell, which clears it.
  std::optional<Cell> far_end_;
  std::string finish_signal_;
  std::string entry_door_;  // names the door that the player came in by, if that is no exit
};

}  // namespace roomsmith::app
