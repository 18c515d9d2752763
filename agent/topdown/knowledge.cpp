#include "agent/topdown/knowledge.h"

namespace roomsmith::topdown {

int neediest_resource(const Level& level, const State& state) {
  int neediest = -1;
  for (int i = 0; i < level.resources; ++i) {
    if (!level.vital[i] || state.pockets[i] == level.cap[i]) continue;
    if (neediest < 0 ||
        state.pockets[i] * level.cap[neediest] < state.pockets[neediest] * level.cap[i]) {
      neediest = i;
    }
  }
  return neediest;
}

bool would_kill(const Level& level, const State& state, const Behavior& tile) {
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i] && tile.hurt[i] >= state.pockets[i] - tile.price[i] + tile.gain[i]) {
      return true;
    }
  }
  return false;
}

void Knowledge::begin(Scene& scene, const State& state) {
  scene_ = &scene;
  const Size size = scene.level.size;
  for (CellSet* set : {&seen_, &exits_, &open_, &gates_, &hazards_, &bold_, &region_, &lookouts_}) {
    set->reset(size);
  }
  for (CellSet& set : scratch_) set.reset(size);
  for (CellSet& set : targets_) set.reset(size);
  for (Lead& lead : leads_) lead.reset(size);
  live_ = scene.all;
  for (const Door& door : scene.level.doors) {
    for (const Cell cell : door.cells) {
      seen_.add(cell);
      if (is_exit(scene.level, state, size.index(cell))) exits_.add(cell);
    }
  }
  stale_ = true;
  notice(state, {});
}

void Knowledge::notice(const State& state, const Events& events) {
  const Level& level = scene_->level;
  const Cell cell = level.squares[state.spot].cell;
  here_ = seen_.bit(cell);
  const bool saw_more = scene_->sight.look(cell, seen_);
  const bool just_used = live_.has(here_) && !is_live(level, state, state.spot);
  if (just_used) live_.remove(here_);
  const bool was_on_obstacle = on_obstacle_;
  on_obstacle_ = live_.has(here_) && scene_->unfree.has(here_);
  stale_ = stale_ || saw_more || just_used || on_obstacle_ || was_on_obstacle || events.paid ||
           events.met_requirement || events.healing > 0 || level.drains;
}

const Bearings& Knowledge::bearings(const State& state, const CellSet& visited) {
  if (stale_) rethink(state);
  const CellSet& all = scene_->all;
  for (int i = 0; i < all.words(); ++i) {
    const uint64_t unvisited = region_.word(i) & ~visited.word(i);
    targets(Aim::unvisited).word(i) = unvisited & seen_.word(i);
    targets(Aim::unseen).word(i) = unvisited & (~seen_.word(i) | lookouts_.word(i));
  }
  for (size_t aim = 0; aim < leads_.size(); ++aim) {
    const bool bold = static_cast<Aim>(aim) == Aim::shortcut;
    bearings_.hints[aim] = leads_[aim].follow(targets_[aim], bold ? bold_ : open_, here_);
  }
  if (bearings_[Aim::shortcut].moves == 0) bearings_[Aim::shortcut] = bearings_[Aim::way_out];
  return bearings_;
}

void Knowledge::rethink(const State& state) {
  stale_ = false;
  mark_passable(state);
  region_.clear();
  region_.add(here_);
  region_.flood(open_);
  scratch_[0].assign([&](int i) { return scene_->all.word(i) & ~seen_.word(i); });
  scratch_[1].assign([&](int i) { return gates_.word(i) & scratch_[0].beside(i); });
  lookouts_.assign([&](int i) { return scratch_[1].beside(i); });
  choose_way_out(state);
  choose_loot();
  choose_remedy(state);
}

void Knowledge::mark_passable(const State& state) {
  const Level& level = scene_->level;
  open_.assign([&](int i) {
    return scene_->all.word(i) & ~(seen_.word(i) & live_.word(i) & scene_->unfree.word(i));
  });
  open_.add(here_);
  gates_.clear();
  hazards_.clear();
  for (const Scene::Obstacle& obstacle : scene_->obstacles) {
    const Behavior& tile = level.behaviors[obstacle.tile];
    if (!can_afford(level, state, tile) || would_kill(level, state, tile)) continue;
    for (int i = 0; i < open_.words(); ++i) {
      const uint64_t known = obstacle.cells.word(i) & ~open_.word(i);
      gates_.word(i) |= known;
      if (!tile.priced) hazards_.word(i) |= known;
    }
  }
  bold_.assign([&](int i) { return open_.word(i) | hazards_.word(i); });
}

bool Knowledge::touches_region(const CellSet& cells) const {
  uint64_t touching = 0;
  for (int i = 0; i < cells.words(); ++i) touching |= cells.word(i) & region_.beside(i);
  return touching != 0;
}

int Knowledge::aim_at_gates(CellSet& targets) {
  CellSet& reach = scratch_[0];
  CellSet& ring = scratch_[1];
  // A target may be a gate itself, as an item with a price is.
  reach.assign([&](int i) { return targets.word(i) & ~gates_.word(i); });
  ring.assign([&](int i) { return targets.word(i) & gates_.word(i); });
  for (int crossed = 1; gates_.any(); ++crossed) {
    reach.flood(open_);
    ring.assign(
        [&](int i) { return (ring.word(i) | reach.beside(i)) & gates_.word(i) & ~reach.word(i); });
    targets.assign([&](int i) { return ring.word(i) & region_.beside(i); });
    if (targets.any()) return crossed;
    if (!ring.any()) break;
    reach.assign([&](int i) { return reach.word(i) | ring.word(i); });
  }
  targets.clear();
  return 0;
}

void Knowledge::choose_way_out(const State& state) {
  CellSet& goal = targets(Aim::way_out);
  if (state.doors_open()) {
    goal = exits_;
  } else {
    goal.assign([&](int i) { return scene_->required.word(i) & live_.word(i) & seen_.word(i); });
    if (state.far_end != nowhere) goal.add(scene_->level.squares[state.far_end].cell);
  }
  bearings_.searching = !state.doors_open() && !goal.any();
  if (bearings_.searching) goal.assign([&](int i) { return scene_->all.word(i) & ~seen_.word(i); });

  const bool any_hazard = hazards_.any();
  targets(Aim::shortcut).assign([&](int i) { return any_hazard ? goal.word(i) : 0; });
  scratch_[0].assign([&](int i) { return goal.word(i) & (open_.word(i) | exits_.word(i)); });
  bearings_.gates_to_way_out = 0;
  if (touches_region(scratch_[0])) {
    goal = scratch_[0];
    return;
  }
  bearings_.gates_to_way_out = aim_at_gates(goal);
  if (bearings_.gates_to_way_out > 0) return;
  // With no way to the goal, look further; failing that, try a teleporter.
  goal.assign([&](int i) { return region_.word(i) & ~seen_.word(i); });
  if (goal.any()) return;
  goal.assign([&](int i) { return scene_->teleporters.word(i) & seen_.word(i); });
  goal.remove(here_);
  if (goal.any()) return;
  // What pays for a shut gate may be lying about.
  goal.assign([&](int i) { return scene_->items.word(i) & live_.word(i) & region_.word(i); });
}

void Knowledge::choose_loot() {
  CellSet& guarded = targets(Aim::guarded_loot);
  for (int i = 0; i < guarded.words(); ++i) {
    const uint64_t loot = scene_->items.word(i) & live_.word(i) & seen_.word(i);
    targets(Aim::loot).word(i) = loot & region_.word(i);
    guarded.word(i) = loot & ~region_.word(i) & (open_.word(i) | gates_.word(i));
  }
  bearings_.gates_to_loot = guarded.any() ? aim_at_gates(guarded) : 0;
  uint64_t hurting = 0;
  for (int i = 0; i < guarded.words(); ++i) hurting |= guarded.word(i) & hazards_.word(i);
  bearings_.loot_gate_hurts = hurting != 0;
}

void Knowledge::choose_remedy(const State& state) {
  const int resource = neediest_resource(scene_->level, state);
  targets(Aim::remedy).assign([&](int i) -> uint64_t {
    if (resource < 0) return 0;
    return scene_->remedies[resource].word(i) & live_.word(i) & seen_.word(i) & region_.word(i);
  });
}

}  // namespace roomsmith::topdown
