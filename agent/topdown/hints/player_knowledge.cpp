#include "agent/topdown/hints/player_knowledge.h"

#include <bit>

#include "agent/topdown/hints/mechanics_knowledge.h"

namespace roomsmith::topdown {
namespace {

bool would_kill(const Level& level, const State& state, const TileBehavior& tile) {
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i] && tile.hurt[i] >= state.amounts[i] - tile.price[i] + tile.gain[i])
      return true;
  }
  return false;
}

bool stands_in_the_way(const CombatLevel& level, const Enemy& enemy) {
  const EnemyDefinition& kind = *level.enemy_kinds[enemy.tile].kind;
  return enemy.alive && kind.speed == 0 && !kind.friendly;
}

float harm_of_killing(const CombatLevel& level, const Enemy& enemy) {
  const CompiledEnemy& compiled = level.enemy_kinds[enemy.tile];
  return compiled.kind->touch ? compiled.harm * static_cast<float>(enemy.health) : 0;
}

}  // namespace

int neediest_resource(const Level& level, const State& state, bool draining) {
  int neediest = -1;
  for (int i = 0; i < level.resources; ++i) {
    if (!level.vital[i] || (level.drain[i] > 0) != draining || state.amounts[i] == level.cap[i])
      continue;
    if (neediest < 0 ||
        state.amounts[i] * level.cap[neediest] < state.amounts[neediest] * level.cap[i]) {
      neediest = i;
    }
  }
  return neediest;
}

template <class Floods>
void PlayerKnowledge<Floods>::begin(const CombatLevel& level, FloorplanBits<Set>& plan,
                                    const CombatState& world, const HintTargetWeights& interests) {
  level_ = &level;
  plan_ = &plan;
  const Size size = level.size;
  for (Set* set : {&seen_, &charted_, &visited_, &live_, &exits_, &open_, &gates_, &hazards_,
                   &region_, &lookouts_, &targets_}) {
    set->reset(size);
  }
  for (Set& set : scratch_) set.reset(size);
  floods_.begin(level);
  wanted_ = 0;
  for (int aim = 0; aim < hint_target_count; ++aim) wanted_ |= interests[aim] > 0 ? 1U << aim : 0;
  live_ = plan.all;
  if (!level.has_reversible_moves) charted_ = plan.all;
  must_plan_next_step_ = on_mechanic_ = false;
  for (const Door& door : level.doors) {
    for (const Cell cell : door.cells) {
      seen_.add(cell);
      if (is_exit(level, world, size.index(cell))) exits_.add(cell);
    }
  }
  stale_ = true;
  route_hints_ = {};
  sightings_.begin(level);
  notice(world, {});
  first_view_ = seen_;
}

template <class Floods>
void PlayerKnowledge<Floods>::notice(const CombatState& world, const StepEvents& events) {
  const Level& level = *level_;
  const Cell cell = player_cell(level, world);
  const bool saw_more = plan_->sight.look(cell, seen_);
  if (saw_more) floods_.learn(seen_);
  if (level.has_mechanics || events.restarted) notice_changes(world, events);
  here_ = floods_.move_targets(seen_, cell);
  visited_.add(here_.middle);
  const bool just_used = live_.has(here_.middle) && !topdown::is_live(level, world, world.spot);
  if (just_used) live_.remove(here_.middle);
  const bool was_on_obstacle = on_obstacle_;
  on_obstacle_ = live_.has(here_.middle) && plan_->unfree.has(here_.middle);
  sightings_.update(*level_, world, plan_->sight);
  const bool someone_came_or_went =
      std::exchange(living_enemies_, sightings_.living()) != sightings_.living();
  stale_ = stale_ || saw_more || just_used || on_obstacle_ || was_on_obstacle || events.paid ||
           events.met_requirement || events.healing > 0 || events.damage > 0 ||
           someone_came_or_went || level.drains;
}

template <class Floods>
int PlayerKnowledge<Floods>::items_seen() const {
  int count = 0;
  for (int i = 0; i < seen_.words(); ++i)
    count += std::popcount(seen_.word(i) & plan_->items.word(i));
  return count;
}

template <class Floods>
const RouteHints& PlayerKnowledge<Floods>::route_hints(const CombatState& world) {
  if (stale_) rethink(world);
  if (wants(HintTarget::unvisited)) {
    targets_.assign([&](int i) { return region_.word(i) & ~visited_.word(i) & seen_.word(i); });
    route_to_targets(HintTarget::unvisited);
  }
  if (wants(HintTarget::unseen)) {
    targets_.assign([&](int i) {
      return region_.word(i) & ~visited_.word(i) & (~seen_.word(i) | lookouts_.word(i));
    });
    route_to_targets(HintTarget::unseen);
  }
  if (wants(HintTarget::enemy) && !world.enemies.empty()) {
    targets_.clear();
    for (const std::optional<Cell>& place : sightings_.last_seen()) {
      if (place) targets_.add(*place);
    }
    route_to_targets(HintTarget::enemy);
  }
  unsigned aimed = 0;
  for (size_t aim = 0; aim <= static_cast<size_t>(HintTarget::build); ++aim)
    aimed |= unsigned{floods_.has_targets(aim)} << aim;
  route_hints_.hints = {};
  for (; aimed != 0; aimed &= aimed - 1) {
    const int aim = std::countr_zero(aimed);
    route_hints_.hints[aim] = floods_.follow(aim, here_);
  }
  // Drop the shortcut hint unless it is shorter than the free way out.
  RouteHint& shortcut = route_hints_[HintTarget::shortcut];
  if (route_hints_.gates_to_way_out == 0 &&
      shortcut.distance >= route_hints_[HintTarget::way_out].distance)
    shortcut = {};
  if (level_->shot_range > 0 && wants(HintTarget::enemy)) {
    if (const unsigned shots = shots_that_hit(*level_, world))
      route_hints_[HintTarget::enemy] = {shots, 1};
  }
  if (route_hints_.must_fight) {
    route_hints_[HintTarget::way_out] = hint_to_foes(world);
    shortcut = {};
  }
  return route_hints_;
}

template <class Floods>
void PlayerKnowledge<Floods>::rethink(const CombatState& world) {
  stale_ = false;
  Set& was_open = scratch_[0] = open_;
  mark_passable(world);
  if (level_->has_mechanics) mark_mechanics(world);
  if (!level_->has_reversible_moves) keep_to_safe_cells(world);
  floods_.find_region(region_, here_, open_, was_open);
  scratch_[0].assign([&](int i) { return plan_->all.word(i) & ~seen_.word(i); });
  const auto before_unseen = floods_.one_move_before(scratch_[0]);
  scratch_[1].assign([&](int i) { return gates_.word(i) & before_unseen(i); });
  lookouts_.assign(floods_.one_move_before(scratch_[1]));
  choose_way_out(world);
  if (wants(HintTarget::loot)) choose_loot(world);
  choose_remedy(world, HintTarget::remedy);
  if (level_->drains) choose_remedy(world, HintTarget::food);
  if (!plan_->scoring.empty()) choose_building(world);
}

template <class Floods>
void PlayerKnowledge<Floods>::mark_passable(const CombatState& world) {
  const CombatLevel& level = *level_;
  open_.assign([&](int i) {
    return plan_->all.word(i) &
           ~((seen_.word(i) | charted_.word(i)) & live_.word(i) & plan_->unfree.word(i));
  });
  open_.add(here_.middle);
  gates_.clear();
  hazards_.clear();
  route_hints_.worst_harm = 0;
  for (const auto& obstacle : plan_->obstacles) {
    const TileBehavior& tile = level.behaviors[obstacle.tile];
    if (!level.can_afford(world, tile) || would_kill(level, world, tile)) continue;
    targets_.assign([&](int i) { return obstacle.cells.word(i) & ~open_.word(i); });
    gates_.assign([&](int i) { return gates_.word(i) | targets_.word(i); });
    if (!tile.priced) hazards_.assign([&](int i) { return hazards_.word(i) | targets_.word(i); });
    if (targets_.any()) route_hints_.worst_harm = std::max(route_hints_.worst_harm, obstacle.harm);
  }
  for (const Enemy& enemy : world.enemies) {
    if (!stands_in_the_way(level, enemy) || !seen_.has(enemy.cell)) continue;
    open_.remove(enemy.cell);
    const EnemyDefinition& kind = *level.enemy_kinds[enemy.tile].kind;
    if (!kind.killable || (kind.touch && kind.damage.least >= world.amounts[kind.resource]))
      continue;
    gates_.add(enemy.cell);
    hazards_.add(enemy.cell);
    route_hints_.worst_harm = std::max(route_hints_.worst_harm, harm_of_killing(level, enemy));
  }
}

template <class Floods>
int PlayerKnowledge<Floods>::aim_at_gates() {
  Set& reach = scratch_[0];
  Set& ring = scratch_[1];
  // A target may be a gate itself, as an item with a price is.
  reach.assign([&](int i) { return targets_.word(i) & ~gates_.word(i); });
  ring.assign([&](int i) { return targets_.word(i) & gates_.word(i); });
  const auto after_region = floods_.one_move_after(region_);
  for (int crossed = 1; gates_.any(); ++crossed) {
    floods_.flood_backward(reach, open_);
    const auto before_reach = floods_.one_move_before(reach);
    ring.assign(
        [&](int i) { return (ring.word(i) | before_reach(i)) & gates_.word(i) & ~reach.word(i); });
    targets_.assign([&](int i) { return ring.word(i) & after_region(i); });
    if (targets_.any()) return crossed;
    if (!ring.any()) break;
    reach.assign([&](int i) { return reach.word(i) | ring.word(i); });
  }
  targets_.clear();
  return 0;
}

template <class Floods>
void PlayerKnowledge<Floods>::choose_way_out(const CombatState& world) {
  Set& goal = targets_;
  if (world.doors_open()) {
    goal.clear();
    add_open_exits(world, goal);
  } else {
    goal.assign([&](int i) {
      return plan_->required.word(i) & live_.word(i) & (seen_.word(i) | charted_.word(i));
    });
    if (world.far_end != nowhere) goal.add(level_->squares[world.far_end].cell);
  }
  route_hints_.searching = !world.doors_open() && !goal.any();
  route_hints_.must_fight = !goal.any() && world.doors_open() && !world.board.is_cleared &&
                            level_->has_reversible_moves && level_->waits_for(cleared_signal);
  if (route_hints_.searching)
    goal.assign([&](int i) { return plan_->all.word(i) & ~seen_.word(i); });

  const bool any_hazard = hazards_.any();
  scratch_[0].assign([&](int i) { return any_hazard ? goal.word(i) : 0; });
  scratch_[1].assign([&](int i) { return open_.word(i) | hazards_.word(i); });
  floods_.aim(static_cast<size_t>(HintTarget::shortcut), scratch_[0], scratch_[1]);

  scratch_[0].assign([&](int i) { return goal.word(i) & (open_.word(i) | exits_.word(i)); });
  const auto after_region = floods_.one_move_after(region_);
  const bool is_free = goal.any_of([&](int i) { return scratch_[0].word(i) & after_region(i); });
  if (is_free) goal = scratch_[0];
  sees_a_free_way_ = is_free;
  route_hints_.gates_to_way_out = is_free ? 0 : aim_at_gates();
  // If there is no path to the goal, head for unseen cells. Failing that, try a teleporter. Failing
  // that, collect items, because one of them may pay for a shut gate.
  if (!goal.any()) goal.assign([&](int i) { return region_.word(i) & ~seen_.word(i); });
  if (!goal.any()) {
    goal.assign([&](int i) { return plan_->teleporters.word(i) & seen_.word(i); });
    goal.remove(here_.middle);
  }
  if (!goal.any())
    goal.assign([&](int i) { return plan_->items.word(i) & live_.word(i) & region_.word(i); });
  route_to_targets(HintTarget::way_out);
}

template <class Floods>
void PlayerKnowledge<Floods>::choose_loot(const CombatState& world) {
  const auto loot = [&](int i) { return plan_->items.word(i) & live_.word(i) & seen_.word(i); };
  targets_.assign([&](int i) { return loot(i) & region_.word(i); });
  route_to_targets(HintTarget::loot);
  targets_.assign(
      [&](int i) { return loot(i) & ~region_.word(i) & (open_.word(i) | gates_.word(i)); });
  route_hints_.gates_to_loot = targets_.any() ? aim_at_gates() : 0;
  route_to_targets(HintTarget::guarded_loot);

  float& harm = route_hints_.loot_gate_harm = 0;
  if (route_hints_.gates_to_loot == 0) return;
  for (const auto& obstacle : plan_->obstacles) {
    const auto in_the_way = [&](int i) { return obstacle.cells.word(i) & targets_.word(i); };
    if (targets_.any_of(in_the_way)) harm = std::max(harm, obstacle.harm);
  }
  for (const Enemy& enemy : world.enemies) {
    if (enemy.alive && targets_.has(enemy.cell))
      harm = std::max(harm, harm_of_killing(*level_, enemy));
  }
}

template <class Floods>
void PlayerKnowledge<Floods>::choose_remedy(const CombatState& world, HintTarget aim) {
  const int resource = neediest_resource(*level_, world, aim == HintTarget::food);
  targets_.assign([&](int i) -> uint64_t {
    if (resource < 0) return 0;
    return plan_->remedies[resource].word(i) & live_.word(i) & seen_.word(i) & region_.word(i);
  });
  route_to_targets(aim);
}

template class PlayerKnowledge<BitFloods<CellSet>>;
template class PlayerKnowledge<BitFloods<SmallCellSet>>;
template class PlayerKnowledge<GraphFloods>;

}  // namespace roomsmith::topdown
