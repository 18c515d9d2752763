#include "sim/proof.h"

#include "sim/topdown/prove.h"

namespace roomsmith {

Proof prove(const Room& room, const ProofSettings& settings) {
  return topdown::check(room, settings);
}

}  // namespace roomsmith
