#include "sim/platformer/proof/escape_search.h"

#include <algorithm>

namespace roomsmith::platformer {
namespace {

using SurfaceKind = JumpGraph::SurfaceKind;
using ProgressRegion = ReachableProgress::ProgressRegion;

// The quick search nearly always succeeds. The finer one runs only when all quick ones have failed.
constexpr std::array<InputSearchSettings, 2> efforts{{{3000, 0}, {30'000, 1}}};

// Returns the first point in a platform's cycle at which a player could be riding it.
std::optional<PossibleTrapSpot> ride_on(const ProgressRegion& region, int index) {
  const JumpGraph& graph = *region.graph;
  const Level& level = graph.level();
  const MovingEntity& platform = level.platforms[index];
  for (int clock = 0; clock < platform.cycle; ++clock) {
    const Cell top = platform.at(clock);
    const int x = cell_at(top.x + platform.width / 2);
    const int node = graph.node_at({x, cell_at(top.y) - 1});
    if (node == no_node || region.reached[node] != JumpGraph::stood_on) continue;
    bool fits = true;
    for (int y = cell_at(top.y - level.physics.height); y < cell_at(top.y); ++y)
      fits = fits && graph.is_open({x, y});
    if (fits) return PossibleTrapSpot{node, SurfaceKind::track, index, clock};
  }
  return std::nullopt;
}

// The search does not distinguish states by health, so it would never find death by waiting for a
// drain. This checks for that directly.
bool dies_of_waiting(const Level& level, State player, SearchBudget& budget) {
  if (!level.drains_life()) return false;
  for (int steps = std::ranges::max(level.cap); steps > 0 && budget.spend(1); --steps) {
    PlatformerRules::step(level, player, no_input);
    if (player.status != PlayStatus::playing) return true;
  }
  return false;
}

// A ProgressState tracks only the deciding resources, so it cannot guarantee a price in any other.
bool can_surely_pay(const ProgressRules& rules, const ProgressState& progress,
                    const TileBehavior& effects) {
  for (int i = 0; i < rules.level().resources; ++i) {
    if (effects.price[i] > 0 && !rules.decides(i)) return false;
  }
  return rules.level().can_afford({PlayStatus::playing, progress.amounts}, effects);
}

// Whether a tile that is never used up would give the player anything.
bool would_gain(const Level& level, const ProgressState& progress, const TileBehavior& effects) {
  for (int i = 0; i < level.resources; ++i) {
    if (effects.gain[i] > 0 && progress.amounts[i] < level.cap[i]) return true;
  }
  return false;
}

}  // namespace

std::vector<PossibleTrapSpot> resting_places_in(const ProgressRegion& region) {
  const JumpGraph& graph = *region.graph;
  std::vector<PossibleTrapSpot> rests;
  for (int node = 0; node < std::ssize(graph.nodes()); ++node) {
    const SurfaceKind footing = graph.nodes()[node].footing;
    const int below = graph.node_at(graph.nodes()[node].cell + Cell{0, 1});
    // A player on a ladder can climb down to its lowest rung.
    const bool is_higher_rung = footing == SurfaceKind::ladder && below != no_node &&
                                graph.nodes()[below].footing == footing &&
                                region.reached[below] == JumpGraph::stood_on;
    if (graph.nodes()[node].ledge == node && region.reached[node] == JumpGraph::stood_on &&
        footing != SurfaceKind::track && footing != SurfaceKind::monster &&
        footing != SurfaceKind::wall && !is_higher_rung)
      rests.push_back({node, footing});
  }
  for (int index = 0; index < std::ssize(graph.level().platforms); ++index) {
    if (const std::optional<PossibleTrapSpot> ride = ride_on(region, index)) rests.push_back(*ride);
  }
  return rests;
}

TrapEscapeSearch::TrapEscapeSearch(const ProgressRules& rules, int entry_door,
                                   RoutePlanner& planner, SearchBudget& budget)
    : rules_(rules),
      level_(rules.level()),
      entry_door_(entry_door),
      planner_(planner),
      budget_(budget) {
  for (const MovingEntity& monster : level_.monsters) {
    if (level_.can_be_stomped(monster)) mortal_monsters_.push_back(monster.slot);
  }
}

State TrapEscapeSearch::bare_player(const ProgressState& progress,
                                    std::optional<Cell> target) const {
  State player;
  player.entry_door = static_cast<int16_t>(entry_door_);
  player.required_left = target || progress.required_left > 0 ? 1 : 0;
  for (int i = 0; i < level_.resources; ++i) {
    const int price = target ? level_.behavior(*target).price[i] : 0;
    // With one point of health, any damage ends the search, and is a step toward a real death.
    const int least = std::min<int>(level_.cap[i], price + (level_.vital[i] ? 1 : 0));
    player.amounts[i] = rules_.is_renewed(i) ? progress.amounts[i] : static_cast<int16_t>(least);
  }
  player.used = progress.used;
  for (const int monster : mortal_monsters_) player.used.add(monster);
  for (const Cell cell : level_.room.cells()) {
    if (rules_.dead_ends().is_door(cell)) player.used.remove(level_.slot_of[cell]);
    const bool is_pickup = (level_.traits[cell] & reacts) != 0 && !level_.behavior(cell).teleports;
    if ((is_pickup || level_.is_brick(cell)) && level_.slot_of[cell] != no_slot)
      player.used.add(level_.slot_of[cell]);
  }
  if (target && level_.slot_of[*target] != no_slot) player.used.remove(level_.slot_of[*target]);
  return player;
}

TrapEscapeSearch::EscapeGoal& TrapEscapeSearch::goal_at(const ProgressRegion& region,
                                                        std::optional<Cell> target) {
  const ProgressState& progress = region.progress;
  std::vector<int> facts{!target && progress.required_left == 0 ? 1 : 0};
  for (const std::vector<Cell>& group : rules_.groups()) {
    if (level_.behavior(group[0]).teleports) facts.push_back(rules_.taken_of(group, progress));
  }
  for (int i = 0; i < level_.resources; ++i) {
    if (rules_.is_renewed(i)) facts.push_back(progress.amounts[i]);
  }
  const std::tuple key(region.graph, target ? level_.size.index(*target) : -1, facts);
  if (const auto known = goals_.find(key); known != goals_.end()) return known->second;
  return goals_
      .emplace(key, EscapeGoal{region.graph, progress, target, bare_player(progress, target)})
      .first->second;
}

const SearchHeuristic& TrapEscapeSearch::heuristic_of(EscapeGoal& goal,
                                                      JumpReachAssumption reach_model) {
  std::unique_ptr<SearchHeuristic>& heuristic = goal.heuristics[static_cast<size_t>(reach_model)];
  if (heuristic) return *heuristic;
  budget_.spend(level_.size.area());
  const auto is_target = [&](const JumpGraph::Node& node) {
    if (goal.target) {
      const int slot = level_.slot_of[*goal.target];
      return node.cell == *goal.target || (slot != no_slot && level_.slot_of[node.cell] == slot);
    }
    if (level_.is_goal(node.cell, entry_door_)) return goal.player.required_left == 0;
    return is_deadly(level_, goal.player, node.cell);
  };
  heuristic = std::make_unique<SearchHeuristic>(
      planner_.graph(rules_.graph_for(goal.progress, reach_model, mortal_monsters_)), is_target);
  return *heuristic;
}

State TrapEscapeSearch::at_rest(const EscapeGoal& goal, const PossibleTrapSpot& rest) const {
  State player = goal.player;
  const Cell cell = goal.graph->nodes()[rest.node].cell;
  place(level_, cell, player);
  if (const Cell below = cell + Cell{0, 1};
      level_.is_brick(below) && rest.footing == SurfaceKind::ground)
    player.used.remove(level_.slot_of[below]);
  if (const int dead_end = rules_.dead_ends().at(cell); dead_end != no_slot)
    player.used.add(dead_end);
  player.on_teleporter = rest.footing == SurfaceKind::teleporter;
  if (rest.footing == SurfaceKind::spring) player.support = on_nothing;
  if (rest.footing == SurfaceKind::track) {
    player.clock = rest.clock;
    player.support = rest.platform;
    player.at.y = level_.platforms[rest.platform].at(rest.clock).y;
  }
  return player;
}

// Whether something irreversible has happened, or the player has gained what the goal's target
// gives.
bool TrapEscapeSearch::has_moved_on(const EscapeGoal& goal, const State& from, const State& state,
                                    const StepEvents& events) const {
  if (state.status != PlayStatus::playing) return true;
  if (rules_.has_a_cycle()) {
    // With a resource cycle, a toll can be paid again and again, so paying one is not progress.
    UsedUpTiles used = state.used;
    for (const int toll : level_.tolls) from.used.has(toll) ? used.add(toll) : used.remove(toll);
    return used != from.used;
  }
  if (state.used != from.used || events.paid) return true;
  for (int i = 0; goal.target && i < level_.resources; ++i) {
    const bool is_filled_there = rules_.decides(i) && level_.behavior(*goal.target).gain[i] > 0;
    if (is_filled_there && state.amounts[i] > from.amounts[i]) return true;
  }
  return false;
}

// Whether an earlier search has already found an escape from the ledge that the player is on.
bool TrapEscapeSearch::is_on_cleared_ledge(EscapeGoal& goal, const State& from,
                                           const State& state) const {
  const int index = state.support == on_ground ? goal.graph->node_under(state) : no_node;
  if (index == no_node || state.used != from.used) return false;
  for (int i = 0; i < level_.resources; ++i) {
    if (rules_.decides(i) && rules_.is_renewed(i) && state.amounts[i] != from.amounts[i])
      return false;
  }
  const JumpGraph::Node& node = goal.graph->nodes()[index];
  return node.footing == SurfaceKind::ground && !level_.is_brick(node.cell + Cell{0, 1}) &&
         rules_.dead_ends().behind_or_under(node.cell) == no_slot &&
         goal.is_reached_from[node.ledge];
}

bool TrapEscapeSearch::reaches(EscapeGoal& goal, const PossibleTrapSpot& rest, int effort) {
  const int key = rest.footing == SurfaceKind::track ? -2 - rest.platform : rest.node;
  if (goal.is_reached_from[key] || goal.searches_made[key] > effort)
    return goal.is_reached_from[key];
  goal.searches_made[key] = effort + 1;
  const State player = at_rest(goal, rest);
  if (dies_of_waiting(level_, player, budget_)) return goal.is_reached_from[key] = true;
  const LockedDeadEnds& dead_ends = rules_.dead_ends();
  const int own_dead_end = dead_ends.behind_or_under(goal.graph->nodes()[rest.node].cell);
  const StatePredicate depends_on_the_unknown = [&](const State& state, const StepEvents& events) {
    return events.met_broken_brick ||
           (!level_.gates.empty() && dead_ends.has_met_a_door(state, own_dead_end));
  };
  InputSearchSettings settings = efforts[effort];
  if (!level_.gates.empty() || level_.has_bricks) settings.is_forbidden = &depends_on_the_unknown;
  const auto is_done = [&](const State& state, const StepEvents& events) {
    return has_moved_on(goal, player, state, events) || is_on_cleared_ledge(goal, player, state);
  };
  // Walking out of an open toll shuts it, so the search is worth running even if the heuristic
  // knows no route.
  const bool is_in_toll =
      std::ranges::any_of(level_.tolls, [&](int toll) { return player.used.has(toll); });
  const SearchHeuristic* heuristic = &heuristic_of(goal, JumpReachAssumption::likely);
  if (effort > 0 || !heuristic->leads_from(player))
    heuristic = &heuristic_of(goal, JumpReachAssumption::possible);
  return goal.is_reached_from[key] = (heuristic->leads_from(player) || is_in_toll) &&
                                     search(*heuristic, {&player, 1}, is_done, settings, budget_);
}

bool TrapEscapeSearch::can_go_on(const ProgressRegion& region, const PossibleTrapSpot& rest,
                                 int effort) {
  if (reaches(goal_at(region, std::nullopt), rest, effort)) return true;
  const ProgressState& progress = region.progress;
  return std::ranges::any_of(rules_.groups(), [&](const std::vector<Cell>& group) {
    const TileBehavior& effects = level_.behavior(group[0]);
    const bool is_for_good =
        effects.used_up ||
        (!rules_.has_a_cycle() && (effects.priced || would_gain(level_, progress, effects)));
    if (!is_for_good || rules_.dead_ends().is_door(group[0]) ||
        !can_surely_pay(rules_, progress, effects))
      return false;
    // We know how many of a group's pickups were taken but not which, so one more than that number
    // must be reachable.
    int needed = rules_.taken_of(group, progress) + 1;
    for (size_t i = 0; needed > 0 && needed <= std::ssize(group) - static_cast<int>(i); ++i)
      needed -= reaches(goal_at(region, group[i]), rest, effort) ? 1 : 0;
    return needed == 0;
  });
}

std::vector<PossibleTrapSpot> TrapEscapeSearch::suspects_in(const ProgressRegion& region) {
  std::vector<PossibleTrapSpot> rests = resting_places_in(region);
  // Start with the places nearest to a finish or a death, so that each later search only has to
  // reach a ledge that is already cleared.
  EscapeGoal& end = goal_at(region, std::nullopt);
  const SearchHeuristic& heuristic = heuristic_of(end, JumpReachAssumption::likely);
  std::ranges::stable_sort(rests, {}, [&](const PossibleTrapSpot& rest) {
    return heuristic.estimate(at_rest(end, rest));
  });
  for (int effort = 0; effort < std::ssize(efforts); ++effort)
    std::erase_if(rests,
                  [&](const PossibleTrapSpot& rest) { return can_go_on(region, rest, effort); });
  std::ranges::sort(rests, {}, &PossibleTrapSpot::node);
  return rests;
}

}  // namespace roomsmith::platformer
