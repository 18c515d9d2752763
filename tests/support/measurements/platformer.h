#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "sim/game_rules.h"

namespace roomsmith::test {

// `play_letters` plays inputs such as "r-rj" from the first start, and records each step's events.
struct SideViewPlay {
  PlayStatus status = PlayStatus::playing;
  std::vector<StepEvents> events;
  GameSnapshot end;
};
SideViewPlay play_letters(const Room& room, const std::string& letters);

// Returns what is wrong with a room's proof, or an empty string. The room must be proved, with one
// replay to the goal and one over each item, and each replay must work in the game.
std::string replay_objection(const Room& room);
// Generates `count` rooms with one generator, and returns the first `replay_objection` among them.
std::string first_replay_objection(const std::string& generator, int count);

// Returns the mean completion of unseen default rooms. `layers` apply over the platformer's preset.
double platformer_completion(const std::vector<std::string>& layers, int rooms,
                             bool needing_a_moving_platform = false);

// Returns the paths of the four Mario levels that the figures use.
std::vector<std::string> mario_levels();

}  // namespace roomsmith::test
