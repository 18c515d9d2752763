#include "agent/topdown/fallible/wayfinder.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "agent/strength.h"

namespace roomsmith::topdown {
namespace {

// Wasting this many steps is an effort of one half.
constexpr double steps_of_half_effort = 150;
// A few walks show whether a room makes anyone stray. Only then is it worth more of them.
constexpr int first_walks = 8;
constexpr int all_walks = 48;
constexpr double steps_worth_more_walks = 6;
constexpr int64_t most_steps_of_all_walks = 400'000;
constexpr size_t most_errands_walked = 16;
// A step of walking weighs twice as much as a step of seeming progress, so that a player follows a
// passage to its end before turning back.
constexpr int cost_of_a_step = 16;
constexpr int cost_of_distance = 8;
constexpr int mean_temptation = 16;

// One part of the way out: to an errand, or to the exits.
struct WayLeg {
  CellIndex from = nowhere;
  std::vector<uint8_t> is_goal;
  std::vector<uint8_t> is_open;
  std::vector<uint8_t> is_wide;  // part of a 2x2 square of open cells, and so no passage
  std::vector<int> apparent_distance;
  std::vector<int> steps_from_start;
  int shortest = 0;
  CellIndex nearest_goal = nowhere;
  bool is_free = false;  // of prices and hazards
};

std::vector<uint8_t> wide_cells(Size size, const std::vector<uint8_t>& is_open) {
  std::vector<uint8_t> is_wide(is_open.size());
  for (const Cell cell : CellRect{{}, size.width - 1, size.height - 1}) {
    const int at = size.index(cell);
    const std::array square{at, at + 1, at + size.width, at + size.width + 1};
    if (!std::ranges::all_of(square, [&](int spot) { return is_open[spot] != 0; })) continue;
    for (const int spot : square) is_wide[spot] = 1;
  }
  return is_wide;
}

// One sweep down and one back up carry the distances to every cell.
std::vector<int> manhattan_distances(Size size, const std::vector<CellIndex>& goals) {
  std::vector<int> distances(size.area(), size.width + size.height);
  for (const CellIndex goal : goals) distances[goal] = 0;
  for (int sweep = 0; sweep < 2; ++sweep) {
    for (const Cell cell : size.box()) {
      const int at = size.index(cell);
      if (cell.x > 0) distances[at] = std::min(distances[at], distances[at - 1] + 1);
      if (cell.y > 0) distances[at] = std::min(distances[at], distances[at - size.width] + 1);
    }
    std::ranges::reverse(distances);
  }
  return distances;
}

// The leg keeps off prices and hazards if it can. Returns nothing if no goal can be walked to.
std::optional<WayLeg> plan_leg(const Level& level, CellIndex from,
                               const std::vector<CellIndex>& goals) {
  for (const auto crossable : {costs_nothing, at_any_cost}) {
    const std::vector<int> steps = level.distances({from}, crossable);
    WayLeg leg{from, std::vector<uint8_t>(steps.size()), {}, {}, {}, steps};
    for (const CellIndex goal : goals) {
      leg.is_goal[goal] = 1;
      if (steps[goal] >= 0 && (leg.nearest_goal == nowhere || steps[goal] < leg.shortest))
        std::tie(leg.nearest_goal, leg.shortest) = std::pair(goal, steps[goal]);
    }
    if (leg.nearest_goal == nowhere) continue;
    leg.is_open = leg.is_goal;
    for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
      if (!level.is_door(spot) && level.moves.can_be_entered(spot) &&
          crossable(level.behavior(spot)))
        leg.is_open[spot] = 1;
    }
    leg.is_wide = wide_cells(level.size, leg.is_open);
    leg.apparent_distance = manhattan_distances(level.size, goals);
    leg.is_free = crossable == costs_nothing;
    return leg;
  }
  return std::nullopt;
}

std::vector<CellIndex> exits_from(const Level& level, const Entrance& entrance) {
  std::vector<CellIndex> exits;
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (level.is_door(spot) && level.squares[spot].door != entrance.door) exits.push_back(spot);
  }
  return exits;
}

// The tiles that give what some tile of the room takes as its price, such as keys.
std::vector<CellIndex> means_to_pay(const Level& level) {
  std::vector<CellIndex> means;
  for (int i = 0; i < level.resources; ++i) {
    if (!level.has([&](const TileBehavior& tile) { return tile.price[i] > level.start[i]; }))
      continue;
    for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
      if (level.behavior(spot).gain[i] > 0) means.push_back(spot);
    }
  }
  return means;
}

// Whether every way out, or the way to some errand, leads through a tile with a price.
bool must_pay_to_leave(const Level& level, const Entrance& entrance) {
  if (!level.has([](const TileBehavior& tile) { return tile.priced; })) return false;
  const std::vector<int> steps =
      level.distances({entrance.spot}, [](const TileBehavior& tile) { return !tile.priced; });
  const auto is_cut_off = [&](CellIndex spot) { return steps[spot] < 0; };
  for (CellIndex spot = 0; spot < level.size.area() && level.required > 0; ++spot) {
    if (level.behavior(spot).required && is_cut_off(spot)) return true;
  }
  return entrance.far_end != nowhere ? is_cut_off(entrance.far_end)
                                     : std::ranges::all_of(exits_from(level, entrance), is_cut_off);
}

// The errands come first, nearest first. The way back from a room's far end is already known.
std::optional<std::vector<WayLeg>> legs_from(const Level& level, const Entrance& entrance,
                                             bool fetches_means_to_pay) {
  std::vector<CellIndex> errands;
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (spot == entrance.far_end || (level.required > 0 && level.behavior(spot).required))
      errands.push_back(spot);
  }
  std::vector<WayLeg> legs;
  CellIndex from = entrance.spot;
  if (fetches_means_to_pay) {
    if (std::optional<WayLeg> leg = plan_leg(level, from, means_to_pay(level))) {
      from = leg->nearest_goal;
      legs.push_back(std::move(*leg));
    }
  }
  while (!errands.empty() && legs.size() < most_errands_walked) {
    std::optional<WayLeg> leg = plan_leg(level, from, errands);
    if (!leg) break;
    std::erase(errands, from = leg->nearest_goal);
    legs.push_back(std::move(*leg));
  }
  if (entrance.far_end != nowhere || level.ends_by_signal) return legs;
  std::optional<WayLeg> way_out = plan_leg(level, from, exits_from(level, entrance));
  if (!way_out) return std::nullopt;
  legs.push_back(std::move(*way_out));
  return legs;
}

class Wayfinder {
 public:
  explicit Wayfinder(const Level& level) : level_(level), places_(level.squares.size()) {}

  // Returns whether the player got to a goal. `steps` is raised by those that they took.
  bool walk(const WayLeg& leg, int strength, Seed seed, int64_t& steps) {
    leg_ = &leg;
    limits_ = &limits_at(strength);
    seed_ = seed;
    here_ = leg.from;
    began_ = ++clock_;
    const int patience = strength * (2 * leg.shortest + level_.size.area());
    bool is_there = false;
    while (clock_ - began_ < patience && !(is_there = look_around())) {
      if (!go_to_unknown_place()) break;
    }
    steps += clock_ - began_;
    return is_there;
  }

  // The steps that players walked back from each cell, where they found that the way was wrong.
  std::vector<TroubleSpot> wrong_turns() const {
    std::vector<TroubleSpot> spots;
    for (size_t spot = 0; spot < places_.size(); ++spot) {
      if (places_[spot].walked_back > 0)
        spots.push_back({level_.squares[spot].cell, TroubleKind::wrong_turn,
                         static_cast<double>(places_[spot].walked_back)});
    }
    return spots;
  }

 private:
  struct Place {
    int64_t seen_at = 0;
    int64_t search = 0;  // the last search that got here; `steps` is from that search
    int steps = 0;
    int64_t walked_back = 0;
  };

  bool is_known(CellIndex spot) const {
    return places_[spot].seen_at >= std::max(began_, clock_ - limits_->memory);
  }

  // Visits the open cells in order of their steps from the player. `visit` says whether to go on
  // past a cell.
  template <class Visit>
  void search(Visit visit) {
    queue_.assign(1, here_);
    places_[here_].search = ++search_;
    places_[here_].steps = 0;
    for (size_t head = 0; head < queue_.size(); ++head) {
      const CellIndex from = queue_[head];
      if (!visit(from, places_[from].steps)) continue;
      for (const CellIndex next : level_.moves.targets(from)) {
        if (next == nowhere || leg_->is_open[next] == 0) continue;
        const CellIndex lands = level_.squares[next].lands;
        if (std::exchange(places_[lands].search, search_) == search_) continue;
        places_[lands].steps = places_[from].steps + 1;
        queue_.push_back(lands);
      }
    }
  }

  // Returns true if a goal is in sight, and walks to it.
  bool look_around() {
    std::optional<int> to_goal;
    search([&](CellIndex spot, int steps) {
      if (leg_->is_goal[spot] != 0 && !to_goal) to_goal = steps;
      if (to_goal || (steps > 0 && leg_->is_wide[spot] == 0)) return false;
      const int detour = steps - manhattan(level_.squares[spot].cell, level_.squares[here_].cell);
      // Ground that they remember is not looked over again, which bounds the cost in a large hall.
      if (detour > limits_->sight || (steps > limits_->sight && is_known(spot))) return false;
      places_[spot].seen_at = clock_;
      return true;
    });
    clock_ += to_goal.value_or(0);
    return to_goal.has_value();
  }

  // It is the same for a cell throughout a walk. Outside passages it only breaks ties, and so it
  // does when the goal is near.
  int temptation_of(CellIndex spot) const {
    const uint64_t bits = scramble(seed_ + spot);
    const int most = leg_->is_wide[spot] != 0 ? 0 : std::min(5, leg_->apparent_distance[spot] / 4);
    return std::min(std::countr_zero(bits >> 8), most) * mean_temptation +
           static_cast<int>(bits % cost_of_distance);
  }

  bool go_to_unknown_place() {
    constexpr int most_temptation = 5 * mean_temptation + cost_of_distance;
    const int distance_now = leg_->apparent_distance[here_];
    CellIndex best = nowhere;
    int least_cost = INT32_MAX;
    search([&](CellIndex spot, int steps) {
      const int walk = cost_of_a_step * steps;
      if (is_known(spot))
        return walk + cost_of_distance * (distance_now - steps) - most_temptation < least_cost;
      const int cost =
          walk + cost_of_distance * leg_->apparent_distance[spot] - temptation_of(spot);
      if (cost < least_cost) std::tie(best, least_cost) = std::pair(spot, cost);
      return false;
    });
    if (best == nowhere) return false;
    const int steps = places_[best].steps;
    const int progress = leg_->steps_from_start[best] - leg_->steps_from_start[here_];
    places_[here_].walked_back += std::max(0, steps - progress) / 2;
    clock_ += steps;
    here_ = best;
    return true;
  }

  const Level& level_;
  std::vector<Place> places_;
  std::vector<CellIndex> queue_;
  const WayLeg* leg_ = nullptr;
  const PlayerLimits* limits_ = nullptr;
  Seed seed_ = 0;
  CellIndex here_ = nowhere;
  int64_t clock_ = 0;  // runs on from walk to walk, so that nothing needs clearing
  int64_t began_ = 0;
  int64_t search_ = 0;
};

}  // namespace

WayfindingResult climb_at_finding_the_way(const Level& level, Seed seed) {
  WayfindingResult result;
  std::vector<std::vector<WayLeg>> ways;
  const size_t entrances = std::min<size_t>(level.entrances.size(), first_walks);
  for (size_t i = 0; i < entrances; ++i) {
    const Entrance& entrance = level.entrances[i * level.entrances.size() / entrances];
    std::optional<std::vector<WayLeg>> legs = legs_from(level, entrance, false);
    if (legs && !std::ranges::all_of(*legs, &WayLeg::is_free) &&
        must_pay_to_leave(level, entrance)) {
      result.must_pay = true;
      legs = legs_from(level, entrance, true);
    }
    if (legs) ways.push_back(std::move(*legs));
  }
  if (ways.empty()) return level.has_mechanics ? result : WayfindingResult{{1, top_strength + 1}};
  Wayfinder player(level);
  int64_t steps = 0;
  double wasted = 0;
  double strengths = 0;
  int walks = 0;
  const auto needs_more_walks = [&] {
    const int wanted = wasted > steps_worth_more_walks * walks ? all_walks : first_walks;
    return walks % ways.size() != 0 || (walks < wanted && steps < most_steps_of_all_walks);
  };
  for (; needs_more_walks(); ++walks) {
    int needed = 1;
    for (const WayLeg& leg : ways[walks % ways.size()]) {
      const int64_t before = steps;
      int strength = 1;
      while (strength <= top_strength &&
             !player.walk(leg, strength, derive(derive(seed, walks), strength), steps))
        ++strength;
      wasted += static_cast<double>(std::max<int64_t>(0, steps - before - leg.shortest));
      needed = std::max(needed, strength);
    }
    strengths += needed;
  }
  result.ladder = {wasted / (wasted + steps_of_half_effort * walks), strengths / walks,
                   player.wrong_turns()};
  result.ladder.share_effort_among_trouble();
  return result;
}

}  // namespace roomsmith::topdown
