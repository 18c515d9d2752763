#pragma once

#include <string>

#include "tests/support/brute_force/mechanics/plain_room.h"

namespace roomsmith::test {

// The result of playing the same letters in the real game and by the plain rules.
struct TwinPlay {
  std::string difference;  // the first, or empty if they agreed after every move
  size_t moves = 0;        // fewer than the letters if the episode ended early
  MoveOutcome::End end = MoveOutcome::End::playing;
  std::bitset<happening_names.size()> happenings;
};

// `start` is an index into the room's starts.
TwinPlay play_in_both(const Room& room, int start, const std::string& letters);
int starts_in_real_game(const Room& room);

}  // namespace roomsmith::test
