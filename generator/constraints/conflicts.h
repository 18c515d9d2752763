#pragma once

#include "core/tables.h"
#include "generator/constraints/frame.h"

namespace roomsmith {

// Throws, naming the constraints at odds, when no room in this frame can hold them all. It finds
// what can be seen without a search; the rest shows up as rejected attempts.
void refuse_conflicts(const GeneratorSettings& settings, const RoomFrame& frame,
                      const WeightTables& tables);

}  // namespace roomsmith
