#pragma once

#include <string>
#include <vector>

namespace roomsmith::test {

// A layer of config for any top-down preset.
constexpr const char* doors_wait_for_the_fight = R"({
  "gameplay": {"exits": "earned"}, "tiles": {"door": {"effects": {"open_when": "cleared"}}}})";

// How the solutions that `check` gives fare in the real game.
struct SolutionReplays {
  int starts = 0;    // of the rooms that were proved
  int finished = 0;  // the starts whose solution ends the room on its last letter
  int doubted = 0;   // the other starts, if the proof has a doubt about its solutions
  int shots = 0;
  int kills = 0;
  std::string first_failure;  // the first start that neither finished nor was doubted
};

// Generates rooms under a preset, and then checks and plays them with `changes` on top of it.
SolutionReplays replay_solutions(const std::string& preset, std::vector<std::string> changes,
                                 int rooms);

}  // namespace roomsmith::test
