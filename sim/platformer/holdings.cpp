#include "sim/platformer/holdings.h"

#include <algorithm>
#include <map>

namespace roomsmith::platformer {

size_t HoldingHash::operator()(const Holding& holding) const {
  uint64_t hash = holding.used.hash();
  for (const int16_t amount : holding.pockets) hash = hash * 131 + static_cast<uint16_t>(amount);
  return hash;
}

HoldingRules::HoldingRules(const Level& level, Navigator& navigator) : level_(level) {
  const std::vector<int> counts = level.room.tile_counts();
  for (size_t kind = 0; kind < counts.size(); ++kind) {
    if (counts[kind] == 0) continue;
    const Behavior& effects = present_.emplace_back(level.room.tiles->behavior(kind));
    const bool bars_the_way =
        level.room.tiles->role(kind) != Role::item || effects.required || effects.teleports;
    for (int i = 0; i < level.resources; ++i) {
      decides_[i] |= bars_the_way && effects.price[i] > 0;
      is_renewed_[i] |= !effects.used_up && effects.gain[i] > 0;
    }
  }
  find_deciding_resources();
  closets_.emplace(level, [&](const Behavior& effects) { return changes_holdings(effects); });
  group_tiles(navigator);
}

// What buys a key decides as much as the key does.
void HoldingRules::find_deciding_resources() {
  for (int round = 0; round < level_.resources; ++round) {
    for (const Behavior& effects : present_) {
      bool gives = false;
      for (int i = 0; i < level_.resources; ++i) gives |= decides_[i] && effects.gain[i] > 0;
      for (int i = 0; i < level_.resources; ++i) decides_[i] |= gives && effects.price[i] > 0;
    }
  }
}

bool HoldingRules::changes_holdings(const Behavior& effects) const {
  for (int i = 0; i < level_.resources; ++i) {
    if (decides_[i] && effects.gain[i] + effects.price[i] + effects.hurt[i] > 0) return true;
  }
  return effects.required || is_special_teleporter(effects);
}

bool HoldingRules::has_a_cycle() const {
  for (int i = 0; i < level_.resources; ++i) {
    const auto takes = [&](const Behavior& effects) {
      return !effects.used_up && effects.price[i] + effects.hurt[i] > 0;
    };
    const bool is_lost = level_.drain[i] > 0 || std::ranges::any_of(present_, takes) ||
                         std::ranges::any_of(level_.bites, takes);
    if (decides_[i] && is_renewed_[i] && is_lost) return true;
  }
  return false;
}

void HoldingRules::group_tiles(Navigator& navigator) {
  std::vector<int> all_shut;
  std::map<Tile, size_t> closets_of_kind;
  for (const Cell gate : level_.gates) {
    size_t group = groups_.size();
    if (closets().is_door(gate))
      group = closets_of_kind.try_emplace(level_.room.grid[gate], group).first->second;
    groups_.resize(std::max(groups_.size(), group + 1));
    groups_[group].push_back(gate);
    all_shut.push_back(level_.slot_of[gate]);
  }
  std::map<std::pair<Tile, std::vector<uint8_t>>, size_t> group_of;
  for (const Cell cell : level_.room.cells()) {
    const Behavior& effects = level_.behavior(cell);
    const bool is_met =
        (level_.traits[cell] & reacts) != 0 || (effects.teleports && effects.priced);
    if (!is_met || !changes_holdings(effects)) continue;
    size_t group = groups_.size();
    if (effects.used_up && !effects.teleports) {
      // Places are one part of the level when the same can be reached from each.
      const Chart& chart = navigator.chart({Rigor::possible, all_shut, nullptr, &closets()});
      const int node = chart.node_at(cell);
      const bool is_in_the_air =
          node != no_node && chart.nodes()[node].ledge == no_node && !chart.hops_to(node).empty();
      const Cell footing = is_in_the_air ? chart.nodes()[chart.hops_to(node)[0].from].cell : cell;
      group = group_of.try_emplace({level_.room.grid[cell], chart.reached_from(footing)}, group)
                  .first->second;
    }
    groups_.resize(std::max(groups_.size(), group + 1));
    groups_[group].push_back(cell);
  }
}

int HoldingRules::taken_of(const std::vector<Cell>& group, const Holding& holding) const {
  return static_cast<int>(std::ranges::count_if(group, [&](Cell cell) {
    return level_.slot_of[cell] != no_slot && holding.used.has(level_.slot_of[cell]);
  }));
}

void HoldingRules::fill_the_rest(Pockets& pockets) const {
  for (int i = 0; i < level_.resources; ++i) {
    if (!decides_[i]) pockets[i] = level_.cap[i];
  }
}

Holding HoldingRules::holding_of(const State& state) const {
  Holding holding{state.pockets, {}, state.required_left};
  fill_the_rest(holding.pockets);
  holding.used.reset(level_.slots);
  for (const std::vector<Cell>& group : groups_) {
    size_t taken = 0;
    for (const Cell cell : group) {
      if (!is_live(level_, state, cell)) holding.used.add(level_.slot_of[group[taken++]]);
    }
  }
  return holding;
}

std::optional<Holding> HoldingRules::after(Holding holding, const Behavior& effects) const {
  Purse purse{Status::playing, holding.pockets};
  if (!level_.can_afford(purse, effects)) return std::nullopt;
  Events ignored;
  level_.apply(effects, purse, ignored);
  if (purse.status == Status::dead) return std::nullopt;
  holding.pockets = purse.pockets;
  fill_the_rest(holding.pockets);
  return holding;
}

ChartSettings HoldingRules::chart_for(const Holding& holding, Rigor rigor,
                                      std::vector<int> dead) const {
  std::vector<int> shut;
  for (const std::vector<Cell>& group : groups_) {
    const bool is_of_doors =
        (level_.traits[group[0]] & gated) != 0 && !level_.behavior(group[0]).teleports;
    if (!is_of_doors || holding.used.has(level_.slot_of[group[0]])) continue;
    for (const Cell gate : group) shut.push_back(level_.slot_of[gate]);
  }
  std::ranges::sort(shut);
  return {rigor, std::move(shut), nullptr, &closets(), std::move(dead)};
}

}  // namespace roomsmith::platformer
