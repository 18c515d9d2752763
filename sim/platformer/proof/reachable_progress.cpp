#include "sim/platformer/proof/reachable_progress.h"

#include <algorithm>

namespace roomsmith::platformer {
namespace {

using ProgressRegion = ReachableProgress::ProgressRegion;

// The places from which a player in this progress region could touch a node that passes the test.
template <class Test>
std::vector<Cell> places_near(const ProgressRegion& region, Test is_wanted) {
  const std::vector<JumpGraph::Node>& nodes = region.graph->nodes();
  std::vector<uint8_t> is_source(nodes.size());
  const auto set_off_from = [&](int node) {
    if (region.reached[node] == JumpGraph::stood_on && nodes[node].ledge != no_node)
      is_source[node] = 1;
  };
  for (int node = 0; node < std::ssize(nodes); ++node) {
    if (region.reached[node] == 0 || !is_wanted(nodes[node].cell)) continue;
    set_off_from(node);
    for (const JumpGraph::Edge& hop : region.graph->hops_to(node)) set_off_from(hop.from);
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
    const MovingEntity& monster = level.monsters[i];
    if (monster.patrol().contains(cell) && !state.used.has(monster.slot) &&
        level.does_damage(level.monster_damage[i]))
      return true;
  }
  return false;
}

ReachableProgress::ReachableProgress(const ProgressRules& rules, RoutePlanner& planner,
                                     const State& state, Cell from, SearchBudget& budget)
    : rules_(rules), level_(rules.level()), planner_(planner), origin_(state) {
  for (const MovingEntity& monster : level_.monsters) {
    if (state.used.has(monster.slot)) dead_.push_back(monster.slot);
  }
  add(rules.progress_of(state), {from}, 0, std::nullopt);
  for (; !waiting_.empty() && !budget.exhausted(); waiting_.pop_front()) {
    ProgressRegion& region = regions_[waiting_.front()];
    region.is_waiting = false;
    region.reached = region.graph->reached_from(region.sources);
    budget.spend(static_cast<int64_t>(region.graph->hop_count() +
                                      region.reached.size() * (1 + rules.groups().size() / 8)));
    follow(waiting_.front());
  }
  is_complete_ = waiting_.empty();
}

void ReachableProgress::add(const ProgressState& progress, const std::vector<Cell>& places,
                            size_t parent, std::optional<Cell> cause) {
  if (places.empty()) return;
  const auto [entry, is_new] = index_of_.try_emplace(progress, regions_.size());
  if (is_new) {
    const JumpGraph& graph =
        planner_.graph(rules_.graph_for(progress, JumpReachAssumption::possible, dead_));
    regions_.push_back(
        {progress, &graph, std::vector<uint8_t>(graph.nodes().size()), parent, cause});
  }
  ProgressRegion& region = regions_[entry->second];
  for (const Cell place : places) {
    const int node = region.graph->node_at(place);
    if (node == no_node || region.reached[node] == JumpGraph::stood_on) continue;
    region.reached[node] = JumpGraph::stood_on;
    region.sources.push_back(place);
    if (!std::exchange(region.is_waiting, true)) waiting_.push_back(entry->second);
  }
}

// Adds the regions that follow from this one. After touching something, the player continues from
// where the jump began, with the new progress state.
void ReachableProgress::follow(size_t index) {
  const ProgressRegion& region = regions_[index];
  const ProgressState& progress = region.progress;
  // Going through the groups in reverse puts pickups before doors, which is the easiest order to
  // find inputs for.
  std::for_each(rules_.groups().rbegin(), rules_.groups().rend(),
                [&](const std::vector<Cell>& group) { follow_tile(index, group); });
  for (size_t i = 0; i < level_.monsters.size(); ++i) {
    const MovingEntity& monster = level_.monsters[i];
    if (origin_.used.has(monster.slot) || !rules_.changes_progress(level_.monster_damage[i]))
      continue;
    const auto is_in_patrol = [&](Cell cell) { return monster.patrol().contains(cell); };
    if (const std::optional<ProgressState> bitten =
            rules_.after(progress, level_.monster_damage[i]))
      add(*bitten, places_near(region, is_in_patrol), index, monster.patrol().corner);
  }
  const auto anywhere = [&] { return places_near(region, [](Cell) { return true; }); };
  for (const int toll : level_.tolls) {
    if (!progress.used.has(toll)) continue;
    ProgressState shut_again = progress;
    shut_again.used.remove(toll);
    add(shut_again, anywhere(), index, std::nullopt);
  }
  if (!level_.drains) return;
  TileBehavior drain;
  drain.hurt = level_.drain;
  if (const std::optional<ProgressState> drained = rules_.after(progress, drain))
    add(*drained, anywhere(), index, std::nullopt);
}

void ReachableProgress::follow_tile(size_t index, const std::vector<Cell>& group) {
  const ProgressRegion& region = regions_[index];
  const int taken = rules_.taken_of(group, region.progress);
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
  std::vector<Cell> places = places_near(region, is_in_group);
  TileBehavior effects = level_.behavior(group[0]);
  if (effects.teleports && !places.empty()) places = {level_.exits[group[0]]};
  const auto take = [&] {
    std::optional<ProgressState> progress = rules_.after(region.progress, effects);
    if (!progress) return;
    if (slot != no_slot) progress->used.add(slot);
    progress->required_left -= effects.required ? 1 : 0;
    add(*progress, places, index, group[taken]);
  };
  take();
  // A player who was just hurt is briefly invulnerable, so also try the tile without its damage.
  // Doors hurt even then.
  if (!effects.hurts || (level_.traits[group[0]] & gated) != 0) return;
  effects.hurt = {};
  if (!effects.used_up) effects.gain = {};
  take();
}

bool ReachableProgress::may_take(Cell item) const {
  return !is_complete_ || std::ranges::any_of(regions_, [&](const ProgressRegion& region) {
    return region.touches(item) &&
           level_.can_afford({PlayStatus::playing, region.progress.amounts}, level_.behavior(item));
  });
}

bool ReachableProgress::may_finish_at(Cell goal) const {
  if (!level_.is_goal(goal, origin_.entry_door)) return false;
  return !is_complete_ || std::ranges::any_of(regions_, [&](const ProgressRegion& region) {
    return region.progress.required_left == 0 && region.touches(goal);
  });
}

bool ReachableProgress::may_finish_or_die() const {
  const auto may_die = [&](const ProgressRegion& region) {
    return std::ranges::any_of(region.graph->nodes(), [&](const JumpGraph::Node& node) {
      return region.touches(node.cell) && is_deadly(level_, origin_, node.cell);
    });
  };
  return level_.drains_life() ||
         std::ranges::any_of(level_.goals, [&](Cell goal) { return may_finish_at(goal); }) ||
         std::ranges::any_of(regions_, may_die);
}

}  // namespace roomsmith::platformer
