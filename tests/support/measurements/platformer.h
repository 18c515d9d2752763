#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "sim/game_rules.h"

namespace roomsmith::test {

// Plays letters such as "r-rj" from the first start. Tells of each step.
struct SideViewPlay {
  PlayStatus status = PlayStatus::playing;
  std::vector<StepEvents> events;
  GameSnapshot end;
};
SideViewPlay play_letters(const Room& room, const std::string& letters);

// Nothing when the room is proved, its proof holds a replay to the goal and one over each item, and
// each of those replays in the game. Otherwise, what is wrong.
std::string replay_objection(const Room& room);
// The same for so many rooms of one generator.
std::string first_replay_objection(const std::string& generator, int count);

// Of unseen default rooms. `layers` go over the platformer's preset.
double platformer_completion(const std::vector<std::string>& layers, int rooms,
                             bool needing_a_moving_platform = false);

// The paths of the four levels that the figures are about.
std::vector<std::string> mario_levels();

}  // namespace roomsmith::test
