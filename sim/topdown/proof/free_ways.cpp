#include "sim/topdown/proof/free_ways.h"

namespace roomsmith::topdown {

// Hazards and gates are made deadly instead of solid, since a ride would stop before a solid tile.
Level level_of_free_ways(Level level, CellIndex start, uint32_t first_signals) {
  level.use_mechanics();
  level.finish.reset();
  level.ends_by_signal = false;
  level.required = 0;
  for (TileBehavior& tile : level.behaviors) {
    const std::optional<Signal> awaited = tile.mechanics.opens_when;
    const bool was_shut =
        awaited && ((first_signals >> *awaited & 1) != 0) == tile.mechanics.opens_when_off;
    tile.hurts = tile.hurts || was_shut;
    tile.hurt = {tile.hurts ? int16_t{1} : int16_t{0}};
    tile.gain = {};
    tile.gains = tile.required = false;
    tile.enterable = tile.enterable && !tile.priced;
  }
  // One life is the only resource. A player who begins in a shut gate gets a second one for it.
  level.resources = 1;
  level.vital = {true};
  level.start = level.cap = {level.behavior(start).hurts ? int16_t{2} : int16_t{1}};
  return level;
}

}  // namespace roomsmith::topdown
