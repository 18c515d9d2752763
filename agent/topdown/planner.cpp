#include "agent/topdown/planner.h"

#include <algorithm>

#include "sim/topdown/proof/way_out.h"
#include "sim/topdown/search/best_first_search.h"
#include "sim/topdown/search/play_among_enemies.h"
#include "sim/topdown/topdown.h"

namespace roomsmith::topdown {
namespace {

class PlannedTour {
 public:
  PlannedTour(const PreparedTopDownRoom& prepared, const CombatState& world, const Persona& persona,
              CellSet visited)
      : level_(prepared.level), persona_(persona), visited_(std::move(visited)), stops_{{world}} {
    std::vector<CellIndex> exits;
    for (CellIndex spot = 0; spot < level_.size.area(); ++spot) {
      if (is_exit(level_, world, spot)) exits.push_back(spot);
    }
    to_exit_ = level_.distances_to(exits);
  }

  void extend(int steps_left, SearchBudget& budget) {
    const MoveCostFunction seek_gain = [&](const CombatState& before, const CombatState& after,
                                           const StepEvents& events) {
      const bool is_gain = is_wanted(after, events) && after.status == PlayStatus::playing;
      return MoveCostAndEstimate{cost_of(before, after, events), 0, is_gain};
    };
    while (std::ssize(moves_) < steps_left) {
      const std::optional<PlannedMoves> leg =
          cheapest_moves(level_, stops_.back().world, seek_gain, budget);
      if (!leg) return;
      TourStop stop = stops_.back();
      stop.value += walk(stop.world, leg->moves);
      moves_.insert(moves_.end(), leg->moves.begin(), leg->moves.end());
      stop.moves = moves_.size();
      stops_.push_back(std::move(stop));
    }
  }

  // Returns the moves to the best stop from which an exit can be reached, and from there to the
  // exit.
  std::vector<uint8_t> finish(int steps_left, int64_t nodes) {
    const auto hope = [&](const TourStop& stop) {
      return stop.value - walk_left(stop.world) - (stop.world.doors_open() ? 0.0F : 1000.0F);
    };
    std::ranges::stable_sort(stops_, std::greater{}, hope);
    const MoveCostFunction seek_exit = [&](const CombatState& before, const CombatState& after,
                                           const StepEvents& events) {
      return MoveCostAndEstimate{cost_of(before, after, events), walk_left(after),
                                 after.status == PlayStatus::finished};
    };
    SearchBudget budget(nodes);
    std::vector<uint8_t> best;
    float best_value = 0;
    for (TourStop& stop : stops_) {
      if (!best.empty() && hope(stop) <= best_value) break;
      const std::optional<PlannedMoves> leg = cheapest_moves(level_, stop.world, seek_exit, budget);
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
  struct TourStop {
    CombatState world;
    size_t moves = 0;
    float value = 0;
  };

  float walk_left(const CombatState& world) const {
    return step_price * static_cast<float>(std::max(0, to_exit_[world.spot]));
  }
  bool is_new_tile(const CombatState& after, const StepEvents& events) const {
    return after.status == PlayStatus::playing && !level_.behavior(after.spot).hurts &&
           !events.waited && !visited_.has(player_cell(level_, after));
  }

  bool is_wanted(const CombatState& after, const StepEvents& events) const {
    // A new tile is only a target if its reward is more than the cost of the step onto it.
    const bool explores = reward(persona_, {}, 0, true, false) > 0;
    return events.met_requirement || events.points > 0 ||
           (events.items > 0 && (persona_.pickup > 0 || events.healing > 0)) ||
           (events.struck && persona_.fight > 0) || (explores && is_new_tile(after, events));
  }

  // Returns what a turn costs the persona, ignoring its gains.
  float cost_of(const CombatState& before, const CombatState& after, StepEvents events) const {
    events.items = events.points = 0;
    events.met_requirement = events.struck = false;
    const float death_risk = std::max(0.0F, level_.death_risk(after) - level_.death_risk(before));
    return -reward(persona_, events, level_.drains && events.damage == 0 ? 0 : death_risk, false,
                   false);
  }

  // Returns the reward.
  float walk(CombatState& world, const std::vector<uint8_t>& moves) {
    float total = 0;
    for (const uint8_t move : moves) {
      const float death_risk = level_.death_risk(world);
      const StepEvents events = take_turn(level_, world, move);
      total += reward(persona_, events, level_.death_risk(world) - death_risk,
                      is_new_tile(world, events), false);
      visited_.add(player_cell(level_, world));
    }
    return total;
  }

  const CombatLevel& level_;
  const Persona& persona_;
  CellSet visited_;
  std::vector<int> to_exit_;
  std::vector<TourStop> stops_;
  std::vector<uint8_t> moves_;
};

// Plans by the proof's search over states, and then fits the plan to the enemies.
std::vector<uint8_t> plan_among_mechanics(const PreparedTopDownRoom& prepared,
                                          const CombatState& world, int64_t most_expansions) {
  const SearchLevel& level = *prepared.for_searches;
  SearchBudget unlimited(INT64_MAX);
  StateGraph graph(level, level.entrances[world.entrance], unlimited);
  const SearchState state = search_state_of(level, world);
  const StateNumber here = graph.number_of(state);
  BestFirstSearch search(graph);
  const BestFirstSearch::Outcome outcome = search.run({here, {}, nullptr, most_expansions});
  if (outcome != BestFirstSearch::Outcome::found) {
    const bool restarts = outcome == BestFirstSearch::Outcome::impossible &&
                          here != graph.start() && can_restart(prepared.level, world);
    return restarts ? std::vector<uint8_t>{restart_action} : std::vector<uint8_t>{};
  }
  const std::vector<MacroMove> steps = graph.steps_along(state, search.path());
  std::vector<uint8_t> plan;
  for (const char letter : play_among_enemies(prepared.level, world, graph.space(), state, steps)
                               .value_or(graph.space().letters_of(steps)))
    plan.push_back(static_cast<uint8_t>(letters_of_actions.find(letter)));
  return plan;
}

}  // namespace

AdvisedActions Planner::advise(const PreparedTopDownRoom& prepared, const CombatState& world,
                               const Persona& persona, const CellSet& visited, int steps_left,
                               const EnvironmentSettings& settings) {
  const int64_t budget = settings.planner_budget;
  if (plan_.empty() && !has_given_up_) {
    PlannedTour tour(prepared, world, persona, visited);
    SearchBudget for_the_tour(budget);
    tour.extend(steps_left, for_the_tour);
    plan_ = tour.finish(steps_left, budget);
    if (plan_.empty() && prepared.for_searches) {
      plan_ = plan_among_mechanics(prepared, world, budget);
    } else if (plan_.empty() && !prepared.level.has_mechanics) {
      // Fall back on the prover's search, which is exact but ignores enemies.
      SearchBudget for_the_proof(budget * step_cost);
      for (const Move move :
           find_way_out(prepared.level, world, for_the_proof).value_or(std::vector<Move>{})) {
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
