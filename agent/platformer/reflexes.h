#pragma once

#include "agent/strength.h"
#include "sim/platformer/platformer.h"

namespace roomsmith::platformer {

// What a player of limited strength makes of the keys that they want. Each change of keys may come
// late. A misjudged jump is held for a random time, and is not steered until then.
class Reflexes {
 public:
  void begin() { *this = {}; }
  Action limit(const Level& level, const State& state, Action wanted, const PlayerLimits& limits,
               Random& random);

 private:
  Action held_ = no_input;
  int blind_steps_left_ = 0;
};

}  // namespace roomsmith::platformer
