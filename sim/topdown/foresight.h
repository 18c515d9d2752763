// Search over true states, enemies and their dice included.
#pragma once

#include <functional>

#include "sim/proof.h"
#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

struct Leg {
  World end;
  std::vector<uint8_t> moves;
};

// What a searcher makes of one turn.
struct Appraisal {
  float cost = 0;      // above zero
  float estimate = 0;  // of the cost that is left
  bool is_goal = false;
};
using Appraise = std::function<Appraisal(const World& before, const World& after, const Events&)>;

// A* to a goal, alive. States that differ only in trinkets, or in where the enemies stand, are
// tried a few times and not each, so the leg is true but may not be the very cheapest.
std::optional<Leg> cheapest_leg(const Field& field, const World& from, const Appraise& appraise,
                                Budget& budget);

}  // namespace roomsmith::topdown
