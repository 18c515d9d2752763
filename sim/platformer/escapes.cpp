#include "sim/platformer/escapes.h"

#include <algorithm>

namespace roomsmith::platformer {
namespace {

using Footing = Chart::Footing;
using Situation = Prospects::Situation;

// A quick search does nearly always. The finer one is tried only when all quick ones have failed.
constexpr std::array<SearchSettings, 2> efforts{{{3000, 0}, {30'000, 1}}};

// Where a rider of the platform can first be found.
std::optional<Rest> ride_on(const Situation& situation, int index) {
  const Chart& chart = *situation.chart;
  const Level& level = chart.level();
  const Mover& platform = level.platforms[index];
  for (int clock = 0; clock < platform.cycle; ++clock) {
    const Cell top = platform.at(clock);
    const int x = cell_at(top.x + platform.width / 2);
    const int node = chart.node_at({x, cell_at(top.y) - 1});
    if (node == no_node || situation.reached[node] != Chart::stood_on) continue;
    bool fits = true;
    for (int y = cell_at(top.y - level.physics.height); y < cell_at(top.y); ++y)
      fits = fits && chart.is_open({x, y});
    if (fits) return Rest{node, Footing::track, index, clock};
  }
  return std::nullopt;
}

// The search does not tell states apart by health, so it would never wait for a drain.
bool dies_of_waiting(const Level& level, State player, Budget& budget) {
  if (!level.drains_life()) return false;
  for (int steps = std::ranges::max(level.cap); steps > 0 && budget.spend(1); --steps) {
    Platformer::step(level, player, no_input);
    if (player.status != Status::playing) return true;
  }
  return false;
}

// A holding does not know the resources that decide nothing.
bool can_surely_pay(const HoldingRules& rules, const Holding& holding, const Behavior& effects) {
  for (int i = 0; i < rules.level().resources; ++i) {
    if (effects.price[i] > 0 && !rules.decides(i)) return false;
  }
  return rules.level().can_afford({Status::playing, holding.pockets}, effects);
}

// Whether a tile that is never used up would give the player anything.
bool would_gain(const Level& level, const Holding& holding, const Behavior& effects) {
  for (int i = 0; i < level.resources; ++i) {
    if (effects.gain[i] > 0 && holding.pockets[i] < level.cap[i]) return true;
  }
  return false;
}

}  // namespace

std::vector<Rest> rests_in(const Situation& situation) {
  const Chart& chart = *situation.chart;
  std::vector<Rest> rests;
  for (int node = 0; node < std::ssize(chart.nodes()); ++node) {
    const Footing footing = chart.nodes()[node].footing;
    if (chart.nodes()[node].ledge == node && situation.reached[node] == Chart::stood_on &&
        footing != Footing::track && footing != Footing::monster)
      rests.push_back({node, footing});
  }
  for (int index = 0; index < std::ssize(chart.level().platforms); ++index) {
    if (const std::optional<Rest> ride = ride_on(situation, index)) rests.push_back(*ride);
  }
  return rests;
}

Escapes::Escapes(const HoldingRules& rules, Navigator& navigator, Budget& budget)
    : rules_(rules), level_(rules.level()), navigator_(navigator), budget_(budget) {
  for (const Mover& monster : level_.monsters) {
    if (level_.can_be_stomped(monster)) mortal_monsters_.push_back(monster.slot);
  }
}

State Escapes::bare_player(const Holding& holding, std::optional<Cell> target) const {
  State player;
  player.required_left = target || holding.required_left > 0 ? 1 : 0;
  for (int i = 0; i < level_.resources; ++i) {
    const int price = target ? level_.behavior(*target).price[i] : 0;
    // With one point of health, any damage ends the search, and is a step toward a real death.
    const int least = std::min<int>(level_.cap[i], price + (level_.vital[i] ? 1 : 0));
    player.pockets[i] = rules_.is_renewed(i) ? holding.pockets[i] : static_cast<int16_t>(least);
  }
  player.used = holding.used;
  for (const int monster : mortal_monsters_) player.used.add(monster);
  for (const Cell cell : level_.room.cells()) {
    if (rules_.closets().is_door(cell)) player.used.remove(level_.slot_of[cell]);
    const bool is_pickup = (level_.traits[cell] & reacts) != 0 && !level_.behavior(cell).teleports;
    if (is_pickup && level_.slot_of[cell] != no_slot) player.used.add(level_.slot_of[cell]);
  }
  if (target && level_.slot_of[*target] != no_slot) player.used.remove(level_.slot_of[*target]);
  return player;
}

Escapes::Aim& Escapes::aim_at(const Situation& situation, std::optional<Cell> target) {
  const Holding& holding = situation.holding;
  std::vector<int> facts{!target && holding.required_left == 0 ? 1 : 0};
  for (const std::vector<Cell>& group : rules_.groups()) {
    if (level_.behavior(group[0]).teleports) facts.push_back(rules_.taken_of(group, holding));
  }
  for (int i = 0; i < level_.resources; ++i) {
    if (rules_.is_renewed(i)) facts.push_back(holding.pockets[i]);
  }
  const std::tuple key(situation.chart, target ? level_.size.index(*target) : -1, facts);
  if (const auto known = aims_.find(key); known != aims_.end()) return known->second;
  return aims_.emplace(key, Aim{situation.chart, holding, target, bare_player(holding, target)})
      .first->second;
}

const Guide& Escapes::guide_of(Aim& aim, Rigor rigor) {
  std::unique_ptr<Guide>& guide = aim.guides[static_cast<size_t>(rigor)];
  if (guide) return *guide;
  budget_.spend(level_.size.area());
  const auto is_target = [&](const Chart::Node& node) {
    if (aim.target) {
      const int slot = level_.slot_of[*aim.target];
      return node.cell == *aim.target || (slot != no_slot && level_.slot_of[node.cell] == slot);
    }
    if (level_.room.role(node.cell) == Role::door) return aim.player.required_left == 0;
    return is_deadly(level_, aim.player, node.cell);
  };
  guide = std::make_unique<Guide>(
      navigator_.chart(rules_.chart_for(aim.holding, rigor, mortal_monsters_)), is_target);
  return *guide;
}

State Escapes::at_rest(const Aim& aim, const Rest& rest) const {
  State player = aim.player;
  const Cell cell = aim.chart->nodes()[rest.node].cell;
  place(level_, cell, player);
  if (const int closet = rules_.closets().at(cell); closet != no_slot) player.used.add(closet);
  player.on_teleporter = rest.footing == Footing::teleporter;
  if (rest.footing == Footing::spring) player.support = on_nothing;
  if (rest.footing == Footing::track) {
    player.clock = rest.clock;
    player.support = rest.platform;
    player.at.y = level_.platforms[rest.platform].at(rest.clock).y;
  }
  return player;
}

// Whether something has happened that cannot be undone, or that the aim asks for.
bool Escapes::has_moved_on(const Aim& aim, const State& from, const State& state,
                           const Events& events) const {
  if (state.status != Status::playing) return true;
  if (rules_.has_a_cycle()) {
    // A toll could then be paid over and over.
    UsedTiles used = state.used;
    for (const int toll : level_.tolls) from.used.has(toll) ? used.add(toll) : used.remove(toll);
    return used != from.used;
  }
  if (state.used != from.used || events.paid) return true;
  for (int i = 0; aim.target && i < level_.resources; ++i) {
    const bool is_filled_there = rules_.decides(i) && level_.behavior(*aim.target).gain[i] > 0;
    if (is_filled_there && state.pockets[i] > from.pockets[i]) return true;
  }
  return false;
}

// Whether an earlier search has already found the way on from here.
bool Escapes::is_on_cleared_ledge(Aim& aim, const State& from, const State& state) const {
  const int index = state.support == on_ground ? aim.chart->node_under(state) : no_node;
  if (index == no_node || state.used != from.used) return false;
  for (int i = 0; i < level_.resources; ++i) {
    if (rules_.decides(i) && rules_.is_renewed(i) && state.pockets[i] != from.pockets[i])
      return false;
  }
  const Chart::Node& node = aim.chart->nodes()[index];
  return node.footing == Footing::ground &&
         rules_.closets().behind_or_under(node.cell) == no_slot && aim.is_reached_from[node.ledge];
}

bool Escapes::reaches(Aim& aim, const Rest& rest, int effort) {
  const int key = rest.footing == Footing::track ? -2 - rest.platform : rest.node;
  if (aim.is_reached_from[key] || aim.searches_made[key] > effort) return aim.is_reached_from[key];
  aim.searches_made[key] = effort + 1;
  const State player = at_rest(aim, rest);
  if (dies_of_waiting(level_, player, budget_)) return aim.is_reached_from[key] = true;
  const Closets& closets = rules_.closets();
  const int own_closet = closets.behind_or_under(aim.chart->nodes()[rest.node].cell);
  const StateTest meets_a_closet = [&](const State& state, const Events&) {
    return closets.has_met_a_door(state, own_closet);
  };
  SearchSettings settings = efforts[effort];
  if (!level_.gates.empty()) settings.is_forbidden = &meets_a_closet;
  const auto is_done = [&](const State& state, const Events& events) {
    return has_moved_on(aim, player, state, events) || is_on_cleared_ledge(aim, player, state);
  };
  // Walking out of an open toll shuts it, wherever that leads.
  const bool is_in_toll =
      std::ranges::any_of(level_.tolls, [&](int toll) { return player.used.has(toll); });
  const Guide* guide = &guide_of(aim, Rigor::likely);
  if (effort > 0 || !guide->leads_from(player)) guide = &guide_of(aim, Rigor::possible);
  return aim.is_reached_from[key] = (guide->leads_from(player) || is_in_toll) &&
                                    search(*guide, {&player, 1}, is_done, settings, budget_);
}

bool Escapes::can_go_on(const Situation& situation, const Rest& rest, int effort) {
  if (reaches(aim_at(situation, std::nullopt), rest, effort)) return true;
  const Holding& holding = situation.holding;
  return std::ranges::any_of(rules_.groups(), [&](const std::vector<Cell>& group) {
    const Behavior& effects = level_.behavior(group[0]);
    const bool is_for_good =
        effects.used_up ||
        (!rules_.has_a_cycle() && (effects.priced || would_gain(level_, holding, effects)));
    if (!is_for_good || rules_.closets().is_door(group[0]) ||
        !can_surely_pay(rules_, holding, effects))
      return false;
    // Which pickups of a group were taken is not known, so one more than that must be in reach.
    int needed = rules_.taken_of(group, holding) + 1;
    for (size_t i = 0; needed > 0 && needed <= std::ssize(group) - static_cast<int>(i); ++i)
      needed -= reaches(aim_at(situation, group[i]), rest, effort) ? 1 : 0;
    return needed == 0;
  });
}

std::vector<Rest> Escapes::suspects_in(const Situation& situation) {
  std::vector<Rest> rests = rests_in(situation);
  // From the nearest to an end outward, so that each search has only to reach an earlier ledge.
  Aim& end = aim_at(situation, std::nullopt);
  const Guide& guide = guide_of(end, Rigor::likely);
  std::ranges::stable_sort(rests, {},
                           [&](const Rest& rest) { return guide.estimate(at_rest(end, rest)); });
  for (int effort = 0; effort < std::ssize(efforts); ++effort)
    std::erase_if(rests, [&](const Rest& rest) { return can_go_on(situation, rest, effort); });
  std::ranges::sort(rests, {}, &Rest::node);
  return rests;
}

}  // namespace roomsmith::platformer
