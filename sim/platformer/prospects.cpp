#include "sim/platformer/prospects.h"

#include <algorithm>

namespace roomsmith::platformer {
namespace {

using Situation = Prospects::Situation;

// The places from which a player in this situation could touch a node that passes the test.
template <class Test>
std::vector<Cell> places_near(const Situation& situation, Test is_wanted) {
  const std::vector<Chart::Node>& nodes = situation.chart->nodes();
  std::vector<uint8_t> is_source(nodes.size());
  const auto set_off_from = [&](int node) {
    if (situation.reached[node] == Chart::stood_on && nodes[node].ledge != no_node)
      is_source[node] = 1;
  };
  for (int node = 0; node < std::ssize(nodes); ++node) {
    if (situation.reached[node] == 0 || !is_wanted(nodes[node].cell)) continue;
    set_off_from(node);
    for (const Chart::Hop& hop : situation.chart->hops_to(node)) set_off_from(hop.from);
  }
  std::vector<Cell> places;
  for (size_t node = 0; node < nodes.size(); ++node) {
    if (is_source[node] != 0) places.push_back(nodes[node].cell);
  }
  return places;
}

}  // namespace

bool is_deadly(const Level& level, const State& state, Cell cell) {
  if (cell.y + 1 == level.size.height) return true;
  if (level.does_damage(level.behavior(cell)) && is_live(level, state, cell)) return true;
  for (size_t i = 0; i < level.monsters.size(); ++i) {
    const Mover& monster = level.monsters[i];
    if (monster.patrol().contains(cell) && !state.used.has(monster.slot) &&
        level.does_damage(level.bites[i]))
      return true;
  }
  return false;
}

Prospects::Prospects(const HoldingRules& rules, Navigator& navigator, const State& state, Cell from,
                     Budget& budget)
    : rules_(rules), level_(rules.level()), navigator_(navigator), origin_(state) {
  for (const Mover& monster : level_.monsters) {
    if (state.used.has(monster.slot)) dead_.push_back(monster.slot);
  }
  add(rules.holding_of(state), {from}, 0, std::nullopt);
  for (; !waiting_.empty() && !budget.exhausted(); waiting_.pop_front()) {
    Situation& situation = situations_[waiting_.front()];
    situation.is_waiting = false;
    situation.reached = situation.chart->reached_from(situation.sources);
    budget.spend(static_cast<int64_t>(situation.chart->hop_count() +
                                      situation.reached.size() * (1 + rules.groups().size() / 8)));
    follow(waiting_.front());
  }
  is_complete_ = waiting_.empty();
}

void Prospects::add(const Holding& holding, const std::vector<Cell>& places, size_t parent,
                    std::optional<Cell> cause) {
  if (places.empty()) return;
  const auto [entry, is_new] = index_of_.try_emplace(holding, situations_.size());
  if (is_new) {
    const Chart& chart = navigator_.chart(rules_.chart_for(holding, Rigor::possible, dead_));
    situations_.push_back(
        {holding, &chart, std::vector<uint8_t>(chart.nodes().size()), parent, cause});
  }
  Situation& situation = situations_[entry->second];
  for (const Cell place : places) {
    const int node = situation.chart->node_at(place);
    if (node == no_node || situation.reached[node] == Chart::stood_on) continue;
    situation.reached[node] = Chart::stood_on;
    situation.sources.push_back(place);
    if (!std::exchange(situation.is_waiting, true)) waiting_.push_back(entry->second);
  }
}

// Whatever is touched, the flight goes on from where it set off, with the new holding.
void Prospects::follow(size_t index) {
  const Situation& situation = situations_[index];
  const Holding& holding = situation.holding;
  // Pickups before doors, which come first among the groups: that order is the easiest to play out.
  std::for_each(rules_.groups().rbegin(), rules_.groups().rend(),
                [&](const std::vector<Cell>& group) { follow_tile(index, group); });
  for (size_t i = 0; i < level_.monsters.size(); ++i) {
    const Mover& monster = level_.monsters[i];
    if (origin_.used.has(monster.slot) || !rules_.changes_holdings(level_.bites[i])) continue;
    const auto is_in_patrol = [&](Cell cell) { return monster.patrol().contains(cell); };
    if (const std::optional<Holding> bitten = rules_.after(holding, level_.bites[i]))
      add(*bitten, places_near(situation, is_in_patrol), index, monster.patrol().corner);
  }
  const auto anywhere = [&] { return places_near(situation, [](Cell) { return true; }); };
  for (const int toll : level_.tolls) {
    if (!holding.used.has(toll)) continue;
    Holding shut_again = holding;
    shut_again.used.remove(toll);
    add(shut_again, anywhere(), index, std::nullopt);
  }
  if (!level_.drains) return;
  Behavior drain;
  drain.hurt = level_.drain;
  if (const std::optional<Holding> drained = rules_.after(holding, drain))
    add(*drained, anywhere(), index, std::nullopt);
}

void Prospects::follow_tile(size_t index, const std::vector<Cell>& group) {
  const Situation& situation = situations_[index];
  const int taken = rules_.taken_of(group, situation.holding);
  if (taken == std::ssize(group)) return;
  const int slot = level_.slot_of[group[taken]];
  const auto is_in_group = [&](Cell cell) {
    return level_.slot_of[cell] == no_slot
               ? cell == group[0]
               : level_.behavior(cell) == level_.behavior(group[0]) &&
                     std::ranges::any_of(group, [&](Cell member) {
                       return level_.slot_of[member] == level_.slot_of[cell];
                     });
  };
  std::vector<Cell> places = places_near(situation, is_in_group);
  Behavior effects = level_.behavior(group[0]);
  if (effects.teleports && !places.empty()) places = {level_.exits[group[0]]};
  const auto take = [&] {
    std::optional<Holding> holding = rules_.after(situation.holding, effects);
    if (!holding) return;
    if (slot != no_slot) holding->used.add(slot);
    holding->required_left -= effects.required ? 1 : 0;
    add(*holding, places, index, group[taken]);
  };
  take();
  // A player who was hurt a moment ago is spared, by all but a door.
  if (!effects.hurts || (level_.traits[group[0]] & gated) != 0) return;
  effects.hurt = {};
  if (!effects.used_up) effects.gain = {};
  take();
}

bool Prospects::may_take(Cell item) const {
  return !is_complete_ || std::ranges::any_of(situations_, [&](const Situation& situation) {
    return situation.touches(item) &&
           level_.can_afford({Status::playing, situation.holding.pockets}, level_.behavior(item));
  });
}

bool Prospects::may_finish_at(Cell goal) const {
  return !is_complete_ || std::ranges::any_of(situations_, [&](const Situation& situation) {
    return situation.holding.required_left == 0 && situation.touches(goal);
  });
}

bool Prospects::may_finish_or_die() const {
  const auto may_die = [&](const Situation& situation) {
    return std::ranges::any_of(situation.chart->nodes(), [&](const Chart::Node& node) {
      return situation.touches(node.cell) && is_deadly(level_, origin_, node.cell);
    });
  };
  return level_.drains_life() ||
         std::ranges::any_of(level_.goals, [&](Cell goal) { return may_finish_at(goal); }) ||
         std::ranges::any_of(situations_, may_die);
}

}  // namespace roomsmith::platformer
