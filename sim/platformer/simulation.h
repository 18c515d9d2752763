#pragma once

#include "sim/game_rule_functions.h"

namespace roomsmith::platformer {

extern const GameRuleFunctions simulation;

}  // namespace roomsmith::platformer
