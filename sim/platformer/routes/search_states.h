// What the searches share: which states count as the same, and what makes a route look costly.
#pragma once

#include <utility>

#include "sim/platformer/routes/jump_graph.h"

namespace roomsmith::platformer {

constexpr int heuristic_weight = 2;
// A needless jump is as fast as walking, so jumps are charged this many extra steps.
constexpr int steps_a_jump = 4;
constexpr int steps_an_air_jump = 24;
constexpr int steps_a_dash = 8;
// An action is held until the quantized state changes, for at most this many steps. Waiting takes
// several steps to change it.
constexpr int longest_hold = 6;

// A set of hashes, by open addressing.
class VisitedStates {
 public:
  // Returns false if the key was already in the set.
  bool add(uint64_t key) {
    if (2 * ++count_ > slots_.size()) {
      const std::vector<uint64_t> old =
          std::exchange(slots_, std::vector<uint64_t>(4 * slots_.size()));
      for (const uint64_t known : old) {
        if (known != 0) slot_for(known) = known;
      }
    }
    const bool is_new = std::exchange(slot_for(key | 1), key | 1) == 0;
    count_ -= is_new ? 0 : 1;
    return is_new;
  }

 private:
  uint64_t& slot_for(uint64_t key) {
    size_t at = key >> 1;
    while (slots_[at &= slots_.size() - 1] != 0 && slots_[at] != key) ++at;
    return slots_[at];
  }

  std::vector<uint64_t> slots_ = std::vector<uint64_t>(1024);
  size_t count_ = 0;
};

// A hash of the quantized state. At a fineness of 0, 1 or 2, positions are rounded to 1/2, 1/4 or
// 1/16 of a tile.
uint64_t key_of(const Level& level, const State& state, int fineness);

// Whether the player is at the brink of a ledge, or near a monster.
bool is_precarious(const Level& level, const State& state);

// Whether the player is in a cell that the graph knows to be open.
bool is_in_graph(const JumpGraph& graph, const State& state);

}  // namespace roomsmith::platformer
