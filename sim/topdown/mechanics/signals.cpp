#include "sim/topdown/mechanics/signals.h"

#include <algorithm>
#include <bit>

namespace roomsmith::topdown {

bool is_on(const Level& level, const State& state, Signal signal) {
  if (signal == cleared_signal) return state.board.is_cleared;
  if ((state.board.toggled >> signal & 1) != 0) return true;
  // Plates and blocks are counted apart, since to match them up is too slow when there are many.
  const auto is_plate = [&](CellIndex spot) {
    return behavior_at(level, state, spot).mechanics.holds == signal;
  };
  const auto plates = std::ranges::count_if(level.plates, is_plate);
  if (plates == 0) return false;
  const bool player_holds =
      is_plate(state.spot) && behavior_at(level, state, state.spot).mechanics.player_holds;
  return plates ==
         std::ranges::count_if(state.board.blocks, is_plate, &Block::spot) + (player_holds ? 1 : 0);
}

uint32_t signals_on(const Level& level, const State& state, uint32_t wanted) {
  uint32_t on = 0;
  for (; wanted != 0; wanted &= wanted - 1) {
    const auto signal = static_cast<Signal>(std::countr_zero(wanted));
    if (is_on(level, state, signal)) on |= 1U << signal;
  }
  return on;
}

void finish_by_signal(const Level& level, State& state) {
  if (level.finish && state.status == PlayStatus::playing && state.required_left == 0 &&
      is_on(level, state, *level.finish))
    state.status = PlayStatus::finished;
}

}  // namespace roomsmith::topdown
