// The state space with free walking folded away, which is what makes proofs quick.
//
// A state is *settled* when the player has walked everywhere that is free and taken all that it
// makes no difference to take at once. A *leap* is one step out of that region, onto an exit or a
// *gate*: a price, a hazard, a teleporter, or a pickup whose timing matters. Drains must be off in
// the level.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/proof.h"
#include "sim/topdown/gate_twins.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

struct Leap {
  State state;  // not yet settled
  Events events;
  Spot onto = nowhere;  // the tile stepped on, which a teleporter's rider has left again
};

// The best player takes every pickup that can only help. Any player may also walk past one, and
// then through a gate from which there is no way back.
enum class Play : uint8_t { best, any };

class Leaps {
 public:
  Leaps(const Level& level, Budget& budget, Play play);

  const Level& level() const { return level_; }
  // Whether a player who avoids damage can always walk back: no tolls, no trapping teleporters.
  bool can_walk_back() const { return can_walk_back_; }
  // The same, and nothing is stolen on the way.
  bool can_walk_back_freely() const { return can_walk_back_freely_; }
  bool is_gate(const State& state, Spot spot) const {
    return gate_tiles_[level_.squares[spot].tile] != 0 && is_live(level_, state, spot);
  }

  // Moves the player to the first spot of their region, so that equal states compare equal.
  void settle(State& state);

  // These three are about the state last settled.
  const std::vector<Spot>& region() const { return region_; }
  std::vector<Leap> leaps(const State& settled) const;
  // Keeps one of each set of leaps that lead to the same game in another place, such as those
  // through like locks to like rewards. Leaps toward the `sought` spots are all kept.
  void drop_twins(const State& settled, std::vector<Leap>& leaps,
                  std::span<const Spot> sought = {});

 private:
  const Level& level_;
  Budget& budget_;
  bool can_walk_back_;
  bool can_walk_back_freely_;
  std::vector<uint8_t> gate_tiles_;
  std::vector<int> visited_in_;
  int visit_ = 0;
  std::vector<Spot> region_;
  std::vector<std::pair<Spot, Side>> ways_out_;
  std::optional<GateTwins> twins_;  // made when it is first needed
};

}  // namespace roomsmith::topdown
