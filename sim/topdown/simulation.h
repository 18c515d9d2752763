#pragma once

#include "sim/game_rule_functions.h"

namespace roomsmith::topdown {

extern const GameRuleFunctions simulation;

}  // namespace roomsmith::topdown
