#pragma once

#include "core/tables.h"
#include "generator/constraints/frame.h"

namespace roomsmith {

// Throws, naming the conflicting constraints, if no room in this frame can satisfy them all. It
// only finds conflicts that need no search; the others show up as rejected attempts.
void refuse_conflicts(const GeneratorSettings& settings, const FixedRoomFrame& frame,
                      const WeightTables& tables);

}  // namespace roomsmith
