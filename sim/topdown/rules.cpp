#include "sim/topdown/rules.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

void change_pockets(const Level& level, State& state, const Behavior& tile, Events& events) {
  for (int resource = 0; resource < level.resources; ++resource) {
    const int cap = level.cap[resource];
    const int paid = state.pockets[resource] - tile.price[resource];
    const int gained = std::min(cap, paid + tile.gain[resource]);
    const int hurt = std::max(0, gained - tile.hurt[resource]);
    state.pockets[resource] = static_cast<int16_t>(hurt);
    if (!level.vital[resource]) continue;
    events.healing += static_cast<float>(gained - paid) / static_cast<float>(cap);
    events.harm += static_cast<float>(gained - hurt) / static_cast<float>(cap);
    events.damage += gained - hurt;
    if (hurt == 0) state.status = Status::dead;
  }
}

}  // namespace

void run_drains(const Level& level, State& state) {
  for (int resource = 0; resource < level.resources; ++resource) {
    const int left = std::max(0, state.pockets[resource] - level.drain[resource]);
    state.pockets[resource] = static_cast<int16_t>(left);
    if (left == 0 && level.vital[resource]) state.status = Status::dead;
  }
}

bool can_afford(const Level& level, const State& state, const Behavior& tile) {
  for (int resource = 0; resource < level.resources; ++resource) {
    if (state.pockets[resource] - tile.price[resource] < (level.vital[resource] ? 1 : 0)) {
      return false;
    }
  }
  return true;
}

void arrive(const Level& level, State& state, Spot spot, Events& events) {
  const Square& square = level.squares[spot];
  const Behavior& tile = level.behaviors[square.tile];
  state.spot = spot;
  if ((tile.used_up || tile.has_effect()) && is_live(level, state, spot)) {
    change_pockets(level, state, tile, events);
    if (tile.used_up) state.used.add(square.slot);
    if (tile.required) --state.required_left;
    state.spot = square.lands;
    events.paid = tile.priced;
    events.on_hazard = tile.hurts;
    events.took_item = level.roles[square.tile] == Role::item;
    events.met_requirement = tile.required;
    events.teleported = square.lands != spot;
  }
  if (state.spot == state.far_end) {
    state.far_end = nowhere;
    events.met_requirement = true;
  }
}

Events begin(const Level& level, int entrance, State& state) {
  const Entrance& way_in = level.entrances[entrance];
  state.far_end = way_in.far_end;
  state.entry_door = way_in.door;
  state.required_left = level.required;
  state.status = Status::playing;
  state.pockets = level.start;
  state.used.reset(level.slots);
  Events events;
  arrive(level, state, way_in.spot, events);
  return events;
}

Events step(const Level& level, State& state, Side move) {
  Events events;
  const Spot to = level.squares[state.spot].next[static_cast<size_t>(move)];
  if (!can_enter(level, state, to)) {
    events.bumped = true;
  } else if (level.is_door(to)) {
    state.spot = to;
    state.status = Status::finished;
    return events;
  } else {
    arrive(level, state, to, events);
  }
  if (level.drains) run_drains(level, state);
  return events;
}

}  // namespace roomsmith::topdown
