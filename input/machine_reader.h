#pragma once

#include "input/mind_parts.h"

namespace roomsmith {

// Flattens the groups and any-state transitions into each state's own list.
void read_machine(const Node& machine, MindParts& parts);

}  // namespace roomsmith
