#include "agent/topdown/planner.h"

#include <algorithm>

#include "sim/topdown/route.h"
#include "sim/topdown/topdown.h"

namespace roomsmith::topdown {
namespace {

class Tour {
 public:
  Tour(const Scene& scene, const World& world, const Persona& persona, CellSet visited)
      : field_(scene.level), persona_(persona), visited_(std::move(visited)), stops_{{world}} {
    std::vector<Spot> exits;
    for (Spot spot = 0; spot < field_.size.area(); ++spot) {
      if (is_exit(field_, world, spot)) exits.push_back(spot);
    }
    to_exit_ = field_.distances(exits, at_any_cost);
  }

  void extend(int steps_left, Budget& budget) {
    const Appraise seek_gain = [&](const World& before, const World& after, const Events& events) {
      const bool is_gain = is_wanted(after, events) && after.status == Status::playing;
      return Appraisal{cost_of(before, after, events), 0, is_gain};
    };
    while (std::ssize(moves_) < steps_left) {
      const std::optional<Leg> leg = cheapest_leg(field_, stops_.back().world, seek_gain, budget);
      if (!leg) return;
      Stop stop = stops_.back();
      stop.value += walk(stop.world, leg->moves);
      moves_.insert(moves_.end(), leg->moves.begin(), leg->moves.end());
      stop.moves = moves_.size();
      stops_.push_back(std::move(stop));
    }
  }

  // The moves to the best stop from which there is a way out, and on through it.
  std::vector<uint8_t> finish(int steps_left, int64_t nodes) {
    const auto hope = [&](const Stop& stop) {
      return stop.value - walk_left(stop.world) - (stop.world.doors_open() ? 0.0F : 1000.0F);
    };
    std::ranges::stable_sort(stops_, std::greater{}, hope);
    const Appraise seek_exit = [&](const World& before, const World& after, const Events& events) {
      return Appraisal{cost_of(before, after, events), walk_left(after),
                       after.status == Status::finished};
    };
    Budget budget(nodes);
    std::vector<uint8_t> best;
    float best_value = 0;
    for (Stop& stop : stops_) {
      if (!best.empty() && hope(stop) <= best_value) break;
      const std::optional<Leg> leg = cheapest_leg(field_, stop.world, seek_exit, budget);
      if (!leg || stop.moves + leg->moves.size() > static_cast<size_t>(steps_left)) continue;
      const float value = stop.value + walk(stop.world, leg->moves);
      if (!best.empty() && value <= best_value) continue;
      best_value = value;
      best.assign(moves_.begin(), moves_.begin() + static_cast<ptrdiff_t>(stop.moves));
      best.insert(best.end(), leg->moves.begin(), leg->moves.end());
    }
    return best;
  }

 private:
  struct Stop {
    World world;
    size_t moves = 0;
    float value = 0;
  };

  float walk_left(const World& world) const {
    return step_price * static_cast<float>(std::max(0, to_exit_[world.spot]));
  }
  bool is_new_tile(const World& after, const Events& events) const {
    return after.status == Status::playing && !field_.behavior(after.spot).hurts &&
           !events.waited && !visited_.has(player_cell(field_, after));
  }

  bool is_wanted(const World& after, const Events& events) const {
    // Ground that is worth less than the step onto it is no aim.
    const bool explores = reward(persona_, {}, 0, true, false) > 0;
    return events.met_requirement ||
           (events.items > 0 && (persona_.pickup > 0 || events.healing > 0)) ||
           (events.struck && persona_.fight > 0) || (explores && is_new_tile(after, events));
  }

  // What the persona loses by a turn, its gains aside.
  float cost_of(const World& before, const World& after, Events events) const {
    events.items = 0;
    events.met_requirement = events.struck = false;
    const float peril = std::max(0.0F, field_.peril(after) - field_.peril(before));
    return -reward(persona_, events, field_.drains && events.damage == 0 ? 0 : peril, false, false);
  }

  // Returns the reward.
  float walk(World& world, const std::vector<uint8_t>& moves) {
    float total = 0;
    for (const uint8_t move : moves) {
      const float peril = field_.peril(world);
      const Events events = take_turn(field_, world, move);
      total +=
          reward(persona_, events, field_.peril(world) - peril, is_new_tile(world, events), false);
      visited_.add(player_cell(field_, world));
    }
    return total;
  }

  const Field& field_;
  const Persona& persona_;
  CellSet visited_;
  std::vector<int> to_exit_;
  std::vector<Stop> stops_;
  std::vector<uint8_t> moves_;
};

}  // namespace

Advice Planner::advise(const Scene& scene, const World& world, const Persona& persona,
                       const CellSet& visited, int steps_left, const ArenaSettings& settings) {
  const int64_t budget = settings.planner_budget;
  if (plan_.empty() && !has_given_up_) {
    Tour tour(scene, world, persona, visited);
    Budget for_the_tour(budget);
    tour.extend(steps_left, for_the_tour);
    plan_ = tour.finish(steps_left, budget);
    if (plan_.empty()) {
      // The proof's own search is exact, but blind to enemies.
      Budget for_the_proof(budget * step_cost);
      for (const Side move :
           find_way_out(scene.level, world, for_the_proof).value_or(std::vector<Side>{})) {
        plan_.push_back(static_cast<uint8_t>(move));
      }
    }
    std::reverse(plan_.begin(), plan_.end());
    has_given_up_ = plan_.empty();
  }
  return {plan_.empty() ? (1U << move_count) - 1 : 1U << plan_.back()};
}

void Planner::notice(Action taken) {
  if (plan_.empty()) return;
  plan_.back() == taken[0] ? plan_.pop_back() : plan_.clear();
}

}  // namespace roomsmith::topdown
