#include "agent/topdown/knowledge.h"

#include <bit>

namespace roomsmith::topdown {
namespace {

bool would_kill(const Level& level, const State& state, const Behavior& tile) {
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i] && tile.hurt[i] >= state.pockets[i] - tile.price[i] + tile.gain[i])
      return true;
  }
  return false;
}

bool stands_in_the_way(const Field& field, const Enemy& enemy) {
  const EnemyKind& kind = *field.breeds[enemy.tile].kind;
  return enemy.alive && kind.speed == 0 && !kind.friendly;
}

float harm_of_killing(const Field& field, const Enemy& enemy) {
  const Breed& breed = field.breeds[enemy.tile];
  return breed.kind->touch ? breed.harm * static_cast<float>(enemy.health) : 0;
}

}  // namespace

int neediest_resource(const Level& level, const State& state, bool draining) {
  int neediest = -1;
  for (int i = 0; i < level.resources; ++i) {
    if (!level.vital[i] || (level.drain[i] > 0) != draining || state.pockets[i] == level.cap[i])
      continue;
    if (neediest < 0 ||
        state.pockets[i] * level.cap[neediest] < state.pockets[neediest] * level.cap[i]) {
      neediest = i;
    }
  }
  return neediest;
}

template <class Set>
void Knowledge<Set>::begin(const Field& field, Floorplan<Set>& plan, const World& world,
                           const Interests& interests) {
  field_ = &field;
  plan_ = &plan;
  const Size size = field.size;
  for (Set* set : {&seen_, &visited_, &live_, &exits_, &open_, &gates_, &hazards_, &region_,
                   &lookouts_, &targets_}) {
    set->reset(size);
  }
  for (Set& set : scratch_) set.reset(size);
  for (Lead<Set>& lead : leads_) lead.reset(size);
  wanted_ = 0;
  for (int aim = 0; aim < aim_count; ++aim) wanted_ |= interests[aim] > 0 ? 1U << aim : 0;
  live_ = plan.all;
  for (const Door& door : field.doors) {
    for (const Cell cell : door.cells) {
      seen_.add(cell);
      if (is_exit(field, world, size.index(cell))) exits_.add(cell);
    }
  }
  stale_ = true;
  bearings_ = {};
  sightings_.begin(field);
  notice(world, {});
  first_view_ = seen_;
}

template <class Set>
void Knowledge<Set>::notice(const World& world, const Events& events) {
  const Level& level = *field_;
  const Cell cell = player_cell(level, world);
  here_ = seen_.vicinity(cell, level.size);
  visited_.add(here_.middle);
  const bool saw_more = plan_->sight.look(cell, seen_);
  const bool just_used = live_.has(here_.middle) && !topdown::is_live(level, world, world.spot);
  if (just_used) live_.remove(here_.middle);
  const bool was_on_obstacle = on_obstacle_;
  on_obstacle_ = live_.has(here_.middle) && plan_->unfree.has(here_.middle);
  sightings_.update(*field_, world, plan_->sight);
  const bool someone_came_or_went =
      std::exchange(living_enemies_, sightings_.living()) != sightings_.living();
  stale_ = stale_ || saw_more || just_used || on_obstacle_ || was_on_obstacle || events.paid ||
           events.met_requirement || events.healing > 0 || events.damage > 0 ||
           someone_came_or_went || level.drains;
}

template <class Set>
int Knowledge<Set>::items_seen() const {
  int count = 0;
  for (int i = 0; i < seen_.words(); ++i)
    count += std::popcount(seen_.word(i) & plan_->items.word(i));
  return count;
}

template <class Set>
const Bearings& Knowledge<Set>::bearings(const World& world) {
  if (stale_) rethink(world);
  if (wants(Aim::unvisited)) {
    targets_.assign([&](int i) { return region_.word(i) & ~visited_.word(i) & seen_.word(i); });
    lead_to_targets(Aim::unvisited);
  }
  if (wants(Aim::unseen)) {
    targets_.assign([&](int i) {
      return region_.word(i) & ~visited_.word(i) & (~seen_.word(i) | lookouts_.word(i));
    });
    lead_to_targets(Aim::unseen);
  }
  if (wants(Aim::enemy) && !world.enemies.empty()) {
    targets_.clear();
    for (const std::optional<Cell>& place : sightings_.last_seen()) {
      if (place) targets_.add(*place);
    }
    lead_to_targets(Aim::enemy);
  }
  unsigned aimed = 0;
  for (size_t aim = 0; aim < leads_.size(); ++aim)
    aimed |= unsigned{leads_[aim].has_targets()} << aim;
  bearings_.hints = {};
  for (; aimed != 0; aimed &= aimed - 1) {
    const int aim = std::countr_zero(aimed);
    bearings_.hints[aim] = leads_[aim].follow(here_);
  }
  // A shortcut is news only where it is shorter.
  Hint& shortcut = bearings_[Aim::shortcut];
  if (bearings_.gates_to_way_out == 0 && shortcut.distance >= bearings_[Aim::way_out].distance)
    shortcut = {};
  return bearings_;
}

template <class Set>
void Knowledge<Set>::rethink(const World& world) {
  stale_ = false;
  Set& was_open = scratch_[0] = open_;
  mark_passable(world);
  if (!region_.has(here_.middle) || !open_.same_cells(was_open)) {
    region_.clear();
    region_.add(here_.middle);
    region_.flood(open_);
  }
  scratch_[0].assign([&](int i) { return plan_->all.word(i) & ~seen_.word(i); });
  scratch_[1].assign([&](int i) { return gates_.word(i) & scratch_[0].beside(i); });
  lookouts_.assign([&](int i) { return scratch_[1].beside(i); });
  choose_way_out(world);
  if (wants(Aim::loot)) choose_loot(world);
  choose_remedy(world, Aim::remedy);
  if (field_->drains) choose_remedy(world, Aim::food);
}

template <class Set>
void Knowledge<Set>::mark_passable(const World& world) {
  const Field& field = *field_;
  open_.assign([&](int i) {
    return plan_->all.word(i) & ~(seen_.word(i) & live_.word(i) & plan_->unfree.word(i));
  });
  open_.add(here_.middle);
  gates_.clear();
  hazards_.clear();
  bearings_.worst_harm = 0;
  for (const auto& obstacle : plan_->obstacles) {
    const Behavior& tile = field.behaviors[obstacle.tile];
    if (!field.can_afford(world, tile) || would_kill(field, world, tile)) continue;
    targets_.assign([&](int i) { return obstacle.cells.word(i) & ~open_.word(i); });
    gates_.assign([&](int i) { return gates_.word(i) | targets_.word(i); });
    if (!tile.priced) hazards_.assign([&](int i) { return hazards_.word(i) | targets_.word(i); });
    if (targets_.any()) bearings_.worst_harm = std::max(bearings_.worst_harm, obstacle.harm);
  }
  for (const Enemy& enemy : world.enemies) {
    if (!stands_in_the_way(field, enemy) || !seen_.has(enemy.cell)) continue;
    open_.remove(enemy.cell);
    const EnemyKind& kind = *field.breeds[enemy.tile].kind;
    if (!kind.killable || (kind.touch && kind.damage.least >= world.pockets[kind.resource]))
      continue;
    gates_.add(enemy.cell);
    hazards_.add(enemy.cell);
    bearings_.worst_harm = std::max(bearings_.worst_harm, harm_of_killing(field, enemy));
  }
}

template <class Set>
int Knowledge<Set>::aim_at_gates() {
  Set& reach = scratch_[0];
  Set& ring = scratch_[1];
  // A target may be a gate itself, as an item with a price is.
  reach.assign([&](int i) { return targets_.word(i) & ~gates_.word(i); });
  ring.assign([&](int i) { return targets_.word(i) & gates_.word(i); });
  for (int crossed = 1; gates_.any(); ++crossed) {
    reach.flood(open_);
    ring.assign(
        [&](int i) { return (ring.word(i) | reach.beside(i)) & gates_.word(i) & ~reach.word(i); });
    targets_.assign([&](int i) { return ring.word(i) & region_.beside(i); });
    if (targets_.any()) return crossed;
    if (!ring.any()) break;
    reach.assign([&](int i) { return reach.word(i) | ring.word(i); });
  }
  targets_.clear();
  return 0;
}

template <class Set>
void Knowledge<Set>::choose_way_out(const World& world) {
  Set& goal = targets_;
  if (world.doors_open()) {
    goal = exits_;
  } else {
    goal.assign([&](int i) { return plan_->required.word(i) & live_.word(i) & seen_.word(i); });
    if (world.far_end != nowhere) goal.add(field_->squares[world.far_end].cell);
  }
  bearings_.searching = !world.doors_open() && !goal.any();
  if (bearings_.searching) goal.assign([&](int i) { return plan_->all.word(i) & ~seen_.word(i); });

  const bool any_hazard = hazards_.any();
  scratch_[0].assign([&](int i) { return any_hazard ? goal.word(i) : 0; });
  scratch_[1].assign([&](int i) { return open_.word(i) | hazards_.word(i); });
  leads_[static_cast<size_t>(Aim::shortcut)].aim(scratch_[0], scratch_[1]);

  scratch_[0].assign([&](int i) { return goal.word(i) & (open_.word(i) | exits_.word(i)); });
  const bool is_free = goal.any_of([&](int i) { return scratch_[0].word(i) & region_.beside(i); });
  if (is_free) goal = scratch_[0];
  bearings_.gates_to_way_out = is_free ? 0 : aim_at_gates();
  // With no way to the goal, look further; failing that, try a teleporter; failing that, what pays
  // for a shut gate may be lying about.
  if (!goal.any()) goal.assign([&](int i) { return region_.word(i) & ~seen_.word(i); });
  if (!goal.any()) {
    goal.assign([&](int i) { return plan_->teleporters.word(i) & seen_.word(i); });
    goal.remove(here_.middle);
  }
  if (!goal.any())
    goal.assign([&](int i) { return plan_->items.word(i) & live_.word(i) & region_.word(i); });
  lead_to_targets(Aim::way_out);
}

template <class Set>
void Knowledge<Set>::choose_loot(const World& world) {
  const auto loot = [&](int i) { return plan_->items.word(i) & live_.word(i) & seen_.word(i); };
  targets_.assign([&](int i) { return loot(i) & region_.word(i); });
  lead_to_targets(Aim::loot);
  targets_.assign(
      [&](int i) { return loot(i) & ~region_.word(i) & (open_.word(i) | gates_.word(i)); });
  bearings_.gates_to_loot = targets_.any() ? aim_at_gates() : 0;
  lead_to_targets(Aim::guarded_loot);

  float& harm = bearings_.loot_gate_harm = 0;
  if (bearings_.gates_to_loot == 0) return;
  for (const auto& obstacle : plan_->obstacles) {
    const auto in_the_way = [&](int i) { return obstacle.cells.word(i) & targets_.word(i); };
    if (targets_.any_of(in_the_way)) harm = std::max(harm, obstacle.harm);
  }
  for (const Enemy& enemy : world.enemies) {
    if (enemy.alive && targets_.has(enemy.cell))
      harm = std::max(harm, harm_of_killing(*field_, enemy));
  }
}

template <class Set>
void Knowledge<Set>::choose_remedy(const World& world, Aim aim) {
  const int resource = neediest_resource(*field_, world, aim == Aim::food);
  targets_.assign([&](int i) -> uint64_t {
    if (resource < 0) return 0;
    return plan_->remedies[resource].word(i) & live_.word(i) & seen_.word(i) & region_.word(i);
  });
  lead_to_targets(aim);
}

template class Knowledge<CellSet>;
template class Knowledge<SmallCellSet>;

}  // namespace roomsmith::topdown
