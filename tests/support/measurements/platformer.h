#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "sim/game_rules.h"

namespace roomsmith::test {

// Draws a room under a sky of so many rows. `layers` apply over the platformer's preset.
Room side_view(const std::string& text, std::vector<std::string> layers = {}, int sky = 7);
// Returns the code of the proof's first fault, or else its verdict.
std::string verdict_on(const Room& room);

// `play_letters` plays inputs such as "r-rj" from a start, the first by default, and records each
// step's events.
struct SideViewPlay {
  PlayStatus status = PlayStatus::playing;
  std::vector<StepEvents> events;
  GameSnapshot end;
};
SideViewPlay play_letters(const Room& room, const std::string& letters,
                          std::optional<Cell> start = std::nullopt);

// Returns what is wrong with a room's proof, or an empty string. The room must be proved, with one
// replay to the goal from each entrance and one over each item, and each replay must work in the
// game.
std::string replay_objection(const Room& room);
// Generates `count` rooms with one generator, and returns the first `replay_objection` among them.
std::string first_replay_objection(const std::string& generator, int count);

// Returns the mean completion of unseen default rooms. `layers` apply over the platformer's preset.
double platformer_completion(const std::vector<std::string>& layers, int rooms,
                             bool needing_a_moving_platform = false);

// Returns the mean completion of rooms that a config makes from an unseen seed.
double completion_of_own_rooms(const std::vector<std::string>& layers, int rooms);
// Returns the rank correlation between the engagement of unseen default rooms under two players.
double agreement_of_players(const std::string& first, const std::string& second, int rooms);
// Whether no route is found once the wall jump and the dash are off.
bool needs_wall_jump_or_dash(const Room& room);
// Returns the share of the places to stand whose ground is a one-way platform.
double share_of_planks(const Room& room);

// Five settings of `physics`, none of which is among those that the agent was trained on.
std::vector<std::string> unusual_physics();

// Returns the paths of the four Mario levels that the figures use.
std::vector<std::string> mario_levels();

}  // namespace roomsmith::test
