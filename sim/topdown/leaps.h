// The state space with free walking folded away, which is what makes proofs quick.
//
// A state is *settled* when the player has walked everywhere that is free and taken all that it
// cannot be wrong to take. A *leap* is one step out of that region: onto a price, a hazard, a
// teleporter, an exit, or a pickup whose timing matters. Drains must be off in the level.
#pragma once

#include <unordered_map>
#include <vector>

#include "sim/proof.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

struct Leap {
  State state;  // not yet settled
  Events events;
};

class Leaps {
 public:
  Leaps(const Level& level, Budget& budget);

  const Level& level() const { return level_; }
  // Whether a player who avoids damage can always walk back: no tolls, no trapping teleporters.
  bool reversible() const { return reversible_; }

  // Moves the player to the first spot of their region, so that equal states compare equal.
  void settle(State& state);
  // Of the state last settled.
  const std::vector<Spot>& region() const { return region_; }
  std::vector<Leap> leaps(const State& settled) const;

  // Whether some way leads out. False too when the budget runs out.
  bool can_finish(State state);

 private:
  bool is_gate(const State& state, Spot spot) const;

  const Level& level_;
  Budget& budget_;
  bool reversible_ = true;
  std::vector<uint8_t> gate_tiles_;
  std::vector<int> visited_in_;
  int visit_ = 0;
  std::vector<Spot> region_;
  std::vector<std::pair<Spot, Side>> ways_out_;
  std::unordered_map<State, bool, StateHash> finishes_;
};

}  // namespace roomsmith::topdown
