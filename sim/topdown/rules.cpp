#include "sim/topdown/rules.h"

#include "sim/topdown/mechanics/moving.h"

namespace roomsmith::topdown {

void arrive(const Level& level, State& state, CellIndex spot, StepEvents& events) {
  const LevelCell& square = level.squares[spot];
  const TileBehavior& tile = level.behaviors[square.tile];
  state.spot = spot;
  if ((tile.used_up || tile.has_effect()) && is_live(level, state, spot)) {
    level.apply(tile, state, events);
    if (tile.used_up) state.used.add(square.slot);
    if (tile.required) --state.required_left;
    state.spot = square.lands;
    events.paid = tile.priced;
    events.on_hazard = tile.hurts;
    events.items = level.roles[square.tile] == TileRole::item ? 1 : 0;
    events.met_requirement = tile.required;
    events.teleported = square.lands != spot;
  }
  if (state.spot == state.far_end) {
    state.far_end = nowhere;
    events.met_requirement = true;
  }
}

StepEvents begin(const Level& level, const Entrance& entrance, State& state) {
  state.far_end = entrance.far_end;
  state.entry_door = entrance.door;
  state.required_left = level.required;
  state.status = PlayStatus::playing;
  state.amounts = level.start;
  state.used.reset(level.slots);
  StepEvents events;
  if (level.has_mechanics) {
    begin_with_mechanics(level, state, entrance.spot, events);
  } else {
    // States are reused from room to room, and the last room's blocks must not stay behind.
    state.board.tiles.clear();
    state.board.blocks.clear();
    state.board.toggled = 0;
    state.board.is_cleared = false;
    arrive(level, state, entrance.spot, events);
  }
  return events;
}

StepEvents step(const Level& level, State& state, Move move) {
  StepEvents events;
  const CellIndex to = level.moves.target(state.spot, move);
  if (!can_enter(level, state, to)) {
    events.bumped = true;
  } else if (level.is_door(to)) {
    state.spot = to;
    state.status = PlayStatus::finished;
    return events;
  } else {
    arrive(level, state, to, events);
  }
  if (level.drains) level.run_drains(state);
  return events;
}

}  // namespace roomsmith::topdown
