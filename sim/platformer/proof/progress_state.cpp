#include "sim/platformer/proof/progress_state.h"

#include <algorithm>
#include <map>

namespace roomsmith::platformer {

size_t ProgressStateHash::operator()(const ProgressState& progress) const {
  uint64_t hash = progress.used.hash();
  for (const int16_t amount : progress.amounts) hash = hash * 131 + static_cast<uint16_t>(amount);
  return hash;
}

ProgressRules::ProgressRules(const Level& level, RoutePlanner& planner) : level_(level) {
  const std::vector<int> counts = level.room.tile_counts();
  for (size_t kind = 0; kind < counts.size(); ++kind) {
    if (counts[kind] == 0) continue;
    const TileBehavior& effects = present_.emplace_back(level.room.tiles->behavior(kind));
    const bool bars_the_way =
        level.room.tiles->role(kind) != TileRole::item || effects.required || effects.teleports;
    for (int i = 0; i < level.resources; ++i) {
      decides_[i] |= bars_the_way && effects.price[i] > 0;
      is_renewed_[i] |= !effects.used_up && effects.gain[i] > 0;
    }
  }
  find_deciding_resources();
  has_a_cycle_ = find_a_cycle();
  dead_ends_.emplace(level, [&](const TileBehavior& effects) { return changes_progress(effects); });
  group_tiles(planner);
}

// A resource that buys a deciding resource, as coins might buy a key, is deciding too.
void ProgressRules::find_deciding_resources() {
  for (int round = 0; round < level_.resources; ++round) {
    for (const TileBehavior& effects : present_) {
      bool gives = false;
      for (int i = 0; i < level_.resources; ++i) gives |= decides_[i] && effects.gain[i] > 0;
      for (int i = 0; i < level_.resources; ++i) decides_[i] |= gives && effects.price[i] > 0;
    }
  }
}

bool ProgressRules::changes_progress(const TileBehavior& effects) const {
  for (int i = 0; i < level_.resources; ++i) {
    if (decides_[i] && effects.gain[i] + effects.price[i] + effects.hurt[i] > 0) return true;
  }
  return effects.required || is_special_teleporter(effects);
}

bool ProgressRules::find_a_cycle() const {
  for (int i = 0; i < level_.resources; ++i) {
    const auto takes = [&](const TileBehavior& effects) {
      return !effects.used_up && effects.price[i] + effects.hurt[i] > 0;
    };
    const bool is_lost = level_.drain[i] > 0 || std::ranges::any_of(present_, takes) ||
                         std::ranges::any_of(level_.monster_damage, takes);
    if (decides_[i] && is_renewed_[i] && is_lost) return true;
  }
  return false;
}

void ProgressRules::group_tiles(RoutePlanner& planner) {
  std::vector<int> all_shut;
  std::map<Tile, size_t> dead_ends_of_kind;
  for (const Cell gate : level_.gates) {
    size_t group = groups_.size();
    if (dead_ends().is_door(gate))
      group = dead_ends_of_kind.try_emplace(level_.room.grid[gate], group).first->second;
    groups_.resize(std::max(groups_.size(), group + 1));
    groups_[group].push_back(gate);
    all_shut.push_back(level_.slot_of[gate]);
  }
  std::map<std::pair<Tile, std::vector<uint8_t>>, size_t> group_of;
  for (const Cell cell : level_.room.cells()) {
    const TileBehavior& effects = level_.behavior(cell);
    const bool is_met =
        (level_.traits[cell] & reacts) != 0 || (effects.teleports && effects.priced);
    if (!is_met || !changes_progress(effects)) continue;
    size_t group = groups_.size();
    if (effects.used_up && !effects.teleports) {
      // Two pickups are in the same part of the level if the same nodes are reachable from both.
      const JumpGraph& graph =
          planner.graph({JumpReachAssumption::possible, all_shut, nullptr, &dead_ends()});
      const int node = graph.node_at(cell);
      const bool is_in_the_air =
          node != no_node && graph.nodes()[node].ledge == no_node && !graph.hops_to(node).empty();
      const Cell footing = is_in_the_air ? graph.nodes()[graph.hops_to(node)[0].from].cell : cell;
      group = group_of.try_emplace({level_.room.grid[cell], graph.reached_from(footing)}, group)
                  .first->second;
    }
    groups_.resize(std::max(groups_.size(), group + 1));
    groups_[group].push_back(cell);
  }
}

int ProgressRules::taken_of(const std::vector<Cell>& group, const ProgressState& progress) const {
  return static_cast<int>(std::ranges::count_if(group, [&](Cell cell) {
    return level_.slot_of[cell] != no_slot && progress.used.has(level_.slot_of[cell]);
  }));
}

void ProgressRules::fill_the_rest(ResourceAmounts& amounts) const {
  for (int i = 0; i < level_.resources; ++i) {
    if (!decides_[i]) amounts[i] = level_.cap[i];
  }
}

ProgressState ProgressRules::progress_of(const State& state) const {
  ProgressState progress{state.amounts, {}, state.required_left};
  fill_the_rest(progress.amounts);
  progress.used.reset(level_.slots);
  for (const std::vector<Cell>& group : groups_) {
    size_t taken = 0;
    for (const Cell cell : group) {
      if (!is_live(level_, state, cell)) progress.used.add(level_.slot_of[group[taken++]]);
    }
  }
  return progress;
}

std::optional<ProgressState> ProgressRules::after(ProgressState progress,
                                                  const TileBehavior& effects) const {
  Inventory inventory{PlayStatus::playing, progress.amounts};
  if (!level_.can_afford(inventory, effects)) return std::nullopt;
  StepEvents ignored;
  level_.apply(effects, inventory, ignored);
  if (inventory.status == PlayStatus::dead) return std::nullopt;
  progress.amounts = inventory.amounts;
  fill_the_rest(progress.amounts);
  return progress;
}

JumpGraphSettings ProgressRules::graph_for(const ProgressState& progress,
                                           JumpReachAssumption reach_model,
                                           std::vector<int> dead) const {
  std::vector<int> shut;
  for (const std::vector<Cell>& group : groups_) {
    const bool is_of_doors =
        (level_.traits[group[0]] & gated) != 0 && !level_.behavior(group[0]).teleports;
    if (!is_of_doors || progress.used.has(level_.slot_of[group[0]])) continue;
    for (const Cell gate : group) shut.push_back(level_.slot_of[gate]);
  }
  std::ranges::sort(shut);
  return {reach_model, std::move(shut), nullptr, &dead_ends(), std::move(dead)};
}

}  // namespace roomsmith::platformer
