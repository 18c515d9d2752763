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

  // For each cell that the player comes to.
  void notice(Cell player) {
    if (player == far_end_) far_end_.reset();
  }
  // A line for each cause.
  std::vector<std::string> lines(const GameSnapshot& now) const;

 private:
  Room room_;
  std::optional<Cell> far_end_;  // where a sole door needs the player to stand, until they have
  std::string entry_door_;       // the door that is no exit, in words
};

}  // namespace roomsmith::app
