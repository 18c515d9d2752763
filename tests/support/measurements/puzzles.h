// These functions measure puzzles, and the players and searches that solve them.
#pragma once

#include "tests/support/scenes.h"

namespace roomsmith::test {

// The preset `puzzles` with only this entry in tables.puzzle.
Config puzzles_of(const std::string& mechanics, const std::vector<std::string>& layers = {});

// Says why a room is no good puzzle, or returns an empty string. It goes only by the solutions that
// `check` gives for changed copies, and by playing the real game, so it does not rely on the
// generator's own rating.
std::string puzzle_objection(const Room& room);

// The mean expansions that `check` needs for a solution, and the seconds that all rooms took.
struct SearchFigures {
  int solved = 0;
  double expansions = 0;
  double seconds = 0;
};
// `agent` is an agent file, "default", or empty for a search with no guide.
SearchFigures measure_search(const std::vector<Room>& rooms, const Config& config,
                             const std::string& agent);

}  // namespace roomsmith::test
