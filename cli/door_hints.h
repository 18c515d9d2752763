#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/room.h"
#include "sim/game.h"

namespace roomsmith::cli {

// Tells the player of one episode what opens each door that is shut.
class DoorHints {
 public:
  DoorHints(const Room& room, int entrance);

  // A line for each cause. It must be given every turn, in order.
  std::vector<std::string> lines(const Snapshot& now);

 private:
  Room room_;
  std::optional<Cell> far_end_;  // where a sole door needs the player to stand, until they have
  std::string entry_door_;       // the door that is no exit, in words
};

}  // namespace roomsmith::cli
