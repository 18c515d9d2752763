#include "sim/topdown/mechanics/signals.h"

#include <bit>

namespace roomsmith::topdown {

bool is_on(const Level& level, const State& state, Signal signal) {
  if (signal == cleared_signal) return state.board.is_cleared;
  if ((state.board.toggled >> signal & 1) != 0) return true;
  bool has_plates = false;
  for (const CellIndex plate : level.plates) {
    const TileMechanics& tile = behavior_at(level, state, plate).mechanics;
    if (tile.holds != signal) continue;
    if (block_at(state, plate) == nullptr && !(tile.player_holds && state.spot == plate))
      return false;
    has_plates = true;
  }
  return has_plates;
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
