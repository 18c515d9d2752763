#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "sim/game.h"

namespace roomsmith::test {

// Plays letters such as "r-rj" from the first start. Tells of each step.
struct SideViewPlay {
  Status status = Status::playing;
  std::vector<Events> events;
  Snapshot end;
};
SideViewPlay play_letters(const Room& room, const std::string& letters);

// The proof holds a replay to the goal, and one over each item, and each replays in the game.
void expect_proof_to_replay(const Room& room);
void expect_proofs_to_replay(const std::string& generator, int count);

// Of unseen default rooms. `layers` go over the platformer's preset.
double platformer_completion(const std::vector<std::string>& layers, int rooms,
                             bool needing_a_moving_platform = false);

// The paths of the four levels that the figures are about.
std::vector<std::string> mario_levels();

}  // namespace roomsmith::test
