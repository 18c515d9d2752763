// The ladder of strengths. People look only a little way ahead, forget where they have been, react
// late and misjudge jumps, and each rung has less of these limits than the one below.
#pragma once

#include <array>
#include <cstddef>

namespace roomsmith {

struct PlayerLimits {
  int sight = 0;         // open ground is seen as far as this many steps of detour lead
  int memory = 0;        // for how many steps a place that was seen is remembered
  int thought = 0;       // how many states of a puzzle are considered before moving
  int foresight = 0;     // how many turns ahead a death is seen coming
  float lateness = 0;    // the chance, at each step, that a change of keys has not happened yet
  float misjudging = 0;  // the chance that a jump is held for the wrong time
};

constexpr int top_strength = 5;
constexpr std::array<PlayerLimits, top_strength> strength_ladder{{{4, 150, 1, 1, 0.45F, 0.5F},
                                                                  {6, 400, 4, 2, 0.32F, 0.3F},
                                                                  {8, 1500, 16, 3, 0.2F, 0.15F},
                                                                  {12, 6000, 64, 5, 0.08F, 0.05F},
                                                                  {20, 1 << 24, 256, 8, 0, 0}}};

// `strength` runs from 1 to `top_strength`.
constexpr const PlayerLimits& limits_at(int strength) {
  return strength_ladder[static_cast<size_t>(strength) - 1];
}

}  // namespace roomsmith
