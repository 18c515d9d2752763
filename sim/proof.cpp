#include "sim/proof.h"

#include "sim/platformer/prove.h"
#include "sim/topdown/prove.h"

namespace roomsmith {

Proof prove(const Room& room, const ProofSettings& settings) {
  return room.tiles->physics() ? platformer::check(room, settings) : topdown::check(room, settings);
}

}  // namespace roomsmith
