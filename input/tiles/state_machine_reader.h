#pragma once

#include "input/tiles/enemy_ai_reader.h"

namespace roomsmith {

// Flattens the groups and any-state transitions into each state's own list.
void read_machine(const JsonNode& machine, EnemyAiReader& parts);

}  // namespace roomsmith
