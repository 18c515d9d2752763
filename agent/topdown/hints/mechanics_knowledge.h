// The part of PlayerKnowledge that only rooms with mechanics, shots or points need. Only
// player_knowledge.cpp includes it.
#pragma once

#include "agent/topdown/hints/player_knowledge.h"
#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

// Returns a bit for each shot that would wound an enemy.
inline unsigned shots_that_hit(const CombatLevel& level, const CombatState& world) {
  unsigned shots = 0;
  for (int action = first_shot; action < restart_action; ++action) {
    const int met = enemy_met_by(level, world, action);
    if (met != nobody && level.enemy_kinds[world.enemies[met].tile].kind->killable)
      shots |= 1U << action;
  }
  return shots;
}

inline bool has_motionless_enemy(const CombatLevel& level, const CombatState& world, Cell cell) {
  const int met = world.enemy_at(cell);
  return met != nobody && level.enemy_kinds[world.enemies[met].tile].kind->speed == 0;
}

// A ride or a restart can change cells that the player is not on.
template <class Floods>
void PlayerKnowledge<Floods>::notice_changes(const CombatState& world, const StepEvents& events) {
  const Level& level = *level_;
  floods_.follow_mechanics(*level_, world);
  for (const CellIndex spot : world.context.trail) visited_.add(level.squares[spot].cell);
  Set& was_live = scratch_[0] = live_;
  live_ = plan_->all;
  for (const CellIndex spot : plan_->mechanic_cells) {
    if (!is_live(level, world, spot)) live_.remove(level.squares[spot].cell);
  }
  // A plain step between two plain cells changes nothing that the hints depend on.
  const bool was_on_mechanic =
      std::exchange(on_mechanic_, level.behavior(world.spot).mechanics.any());
  stale_ = stale_ || on_mechanic_ || was_on_mechanic || world.context.pushed ||
           world.context.trail.size() > 1 || events.teleported || events.restarted ||
           !live_.same_cells(was_live);
}

template <class Floods>
void PlayerKnowledge<Floods>::mark_mechanics(const CombatState& world) {
  const Level& level = *level_;
  const auto shut = [&](CellIndex spot) {
    for (Set* set : {&open_, &gates_, &hazards_}) set->remove(level.squares[spot].cell);
  };
  must_plan_next_step_ = false;
  for (const CellIndex spot : plan_->mechanic_cells) {
    const Cell cell = level.squares[spot].cell;
    const TileBehavior& tile = behavior_at(level, world, spot);
    const TileMechanics& mechanics = tile.mechanics;
    const bool takes_thought = mechanics.toggles || mechanics.player_holds ||
                               (mechanics.becomes && !tile.priced) || !is_open(level, world, tile);
    const bool is_free = tile.walkable && costs_nothing(tile) && !tile.teleports;
    if (spot == world.spot) {
      must_plan_next_step_ = takes_thought;
    } else if (takes_thought || (!is_free && !live_.has(cell))) {
      shut(spot);
    } else if (is_free && !has_motionless_enemy(*level_, world, cell)) {
      gates_.remove(cell);
      hazards_.remove(cell);
      open_.add(cell);
    }
  }
  for (const Block block : world.board.blocks) shut(block.spot);
}

template <class Floods>
void PlayerKnowledge<Floods>::add_open_exits(const CombatState& world, Set& cells) const {
  cells.assign([&](int i) { return cells.word(i) | exits_.word(i); });
  if (level_->awaited_signals == 0) return;
  for (const Door& door : level_->doors) {
    for (const Cell cell : door.cells) {
      if (!is_open(*level_, world, level_->behavior(level_->size.index(cell)))) cells.remove(cell);
    }
  }
}

// A cell is safe if the player could get from there back to here, or out.
template <class Floods>
void PlayerKnowledge<Floods>::keep_to_safe_cells(const CombatState& world) {
  Set& safe = scratch_[0];
  Set& passable = scratch_[1];
  safe.clear();
  safe.add(here_.middle);
  if (world.doors_open()) add_open_exits(world, safe);
  passable.assign([&](int i) { return open_.word(i) | gates_.word(i); });
  floods_.flood_backward(safe, passable);
  open_.assign([&](int i) { return open_.word(i) & safe.word(i); });
}

template <class Floods>
void PlayerKnowledge<Floods>::choose_building(const CombatState& world) {
  const Level& level = *level_;
  ResourceAmounts lacking{};
  targets_.clear();
  for (const CellIndex spot : plan_->scoring) {
    const Cell cell = level.squares[spot].cell;
    const TileBehavior& tile = level.behavior(spot);
    bool has_room_for_more = false;
    for (int i = 0; i < level.resources; ++i)
      has_room_for_more |=
          level.counts_as_points[i] && tile.gain[i] > 0 && world.amounts[i] < level.cap[i];
    if (!has_room_for_more || !live_.has(cell) || !seen_.has(cell) || spot == world.spot) continue;
    if (level.can_afford(world, tile) && (open_.has(cell) || gates_.has(cell))) targets_.add(cell);
    for (int i = 0; i < level.resources; ++i)
      lacking[i] |= tile.price[i] > world.amounts[i] ? 1 : 0;
  }
  if (targets_.any()) return route_to_targets(HintTarget::build);
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    const Cell cell = level.squares[spot].cell;
    const TileBehavior& tile = behavior_at(level, world, spot);
    for (int i = 0; tile.gains && i < level.resources; ++i) {
      if (lacking[i] != 0 && tile.gain[i] > 0 && seen_.has(cell) && region_.has(cell))
        targets_.add(cell);
    }
  }
  route_to_targets(HintTarget::build);
}

// A player who can shoot heads for a cell in line with the enemy.
template <class Floods>
void PlayerKnowledge<Floods>::add_places_to_attack(const CombatState& world, const Enemy& enemy) {
  const CombatLevel& level = *level_;
  if (level.shot_range == 0) targets_.add(enemy.cell);
  for (const Cell step : compass) {
    for (int length = 1; length <= level.shot_range; ++length) {
      const Cell cell = enemy.cell + step * length;
      if (stops_shots(level, world, cell)) break;
      if (open_.has(cell)) targets_.add(cell);
    }
  }
}

template <class Floods>
RouteHint PlayerKnowledge<Floods>::hint_to_foes(const CombatState& world) {
  const CombatLevel& level = *level_;
  if (const unsigned shots = level.shot_range > 0 ? shots_that_hit(level, world) : 0)
    return {shots, 1};
  const auto for_each_foe = [&](auto visit) {
    for (const Enemy& enemy : world.enemies) {
      if (is_to_be_defeated(level, enemy)) visit(enemy);
    }
  };
  targets_.clear();
  for_each_foe([&](const Enemy& enemy) { add_places_to_attack(world, enemy); });
  unsigned blows = 0;
  for (const int action : level.walks()) {
    const int met = enemy_met_by(level, world, action);
    if (met != nobody && targets_.has(world.enemies[met].cell)) blows |= 1U << action;
  }
  if (blows != 0) return {blows, 1};
  const auto after_region = floods_.one_move_after(region_);
  const bool is_free = targets_.any_of([&](int i) { return targets_.word(i) & after_region(i); });
  if (!is_free && aim_at_gates() == 0) {
    // An enemy over a pit can only be waited for nearby.
    int nearest = level.size.area();
    for (const Cell cell : level.size.box()) {
      for_each_foe([&](const Enemy& enemy) {
        if (!region_.has(cell) || manhattan(cell, enemy.cell) > nearest) return;
        if (manhattan(cell, enemy.cell) < nearest) targets_.clear();
        nearest = manhattan(cell, enemy.cell);
        targets_.add(cell);
      });
    }
    if (targets_.has(here_.middle)) return {1U << wait_move, 1};
  }
  route_to_targets(HintTarget::foe);
  return floods_.follow(static_cast<size_t>(HintTarget::foe), here_);
}

}  // namespace roomsmith::topdown
