#include "sim/proof.h"

#include "sim/game_rule_functions.h"

namespace roomsmith {

Proof prove(const Room& room, const ProofSettings& settings) {
  return room.tiles->game().simulation.prove(room, settings);
}

}  // namespace roomsmith
