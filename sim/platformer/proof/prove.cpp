#include "sim/platformer/proof/prove.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/grid/grid_search.h"
#include "sim/platformer/proof/goal_routes.h"
#include "sim/platformer/proof/passages.h"
#include "sim/platformer/proof/traps.h"
#include "sim/platformer/routes/recent_routes.h"

namespace roomsmith::platformer {
namespace {

constexpr int64_t most_states_on_a_tour = 400;

// Finds everything that a player could touch if they took every reachable pickup and never spent
// anything.
struct FarthestReach {
  FarthestReach(const Level& level, RoutePlanner& planner, Cell start) {
    PlatformerRules::begin(level, 0, 0, richest);
    for (std::vector<int> shut = shut_doors(level, richest);;) {
      graph = &planner.graph(JumpReachAssumption::possible, shut);
      reached = graph->reached_from(start);
      richest.amounts = level.start;
      for (size_t node = 0; node < reached.size(); ++node) {
        if (reached[node] != 0)
          level.add_max_gains(level.behavior(graph->nodes()[node].cell), richest.amounts);
      }
      const std::vector<int> still_shut = shut_doors(level, richest);
      if (std::exchange(shut, still_shut) == still_shut) return;
    }
  }

  bool touches(Cell cell) const { return graph->is_among(reached, cell); }

  const JumpGraph* graph = nullptr;
  std::vector<uint8_t> reached;
  State richest;
};

class Prover {
 public:
  Prover(const Room& room, const ProofSettings& settings)
      : level_(room),
        settings_(settings),
        budget_(settings.budget),
        planner_(level_, budget_),
        budget_for_traps_(settings.budget),
        trap_planner_(level_, budget_for_traps_),
        goals_(connected_groups(
            room.where([&](Cell cell) { return room.role(cell) == TileRole::door; }))) {
    planner_.most_for_one_search = settings.most_for_one_search;
  }

  Proof prove() {
    if (level_.starts.empty()) add_fault("no-start", {}, "the room has no start; draw one");
    if (level_.goals.empty()) add_fault("no-goal", {}, "the room has no goal; draw one");
    if (!level_.starts.empty() && !level_.goals.empty()) {
      for (const Cell start : level_.starts) reaches_.emplace_back(level_, planner_, start);
      if (!level_.doors.empty()) {
        const auto may_reach = [&](int entrance, const std::vector<Cell>& door) {
          return may_finish(entrance, door);
        };
        passages_.emplace(level_, may_reach, planner_, settings_);
      }
      find_what_is_out_of_reach();
      // Tracking what the player holds is slower, but shows more things to be unreachable.
      if (!is_settled()) follow_progress();
      for (int entrance = 0; entrance < std::ssize(level_.starts) && !is_settled(); ++entrance)
        prove_from(entrance);
      if (passages_ && !items_left_.empty() && !is_settled())
        leave_unproved("item-unreachable", fmt::format("the search found no way over {} to a door",
                                                       describe(items_left_[0])));
    }
    proof_.budget_exhausted = budget_.exhausted() || budget_for_traps_.exhausted();
    if (!proof_.unproved_reason.empty() || budget_.exhausted()) proof_.verdict = Verdict::unproved;
    if (!proof_.faults.empty()) proof_.verdict = Verdict::faulty;
    return std::move(proof_);
  }

 private:
  bool is_waived(const char* code) const { return std::ranges::count(settings_.allowed, code) > 0; }

  // Whether the proof can stop early: the caller wants only the verdict, and there is already a
  // fault or a doubt.
  bool is_settled() const {
    return !settings_.find_moves && (!proof_.faults.empty() || !proof_.unproved_reason.empty());
  }

  void add_fault(const char* code, Cell cell, std::string message) {
    if (!is_waived(code)) proof_.faults.push_back({code, cell, std::move(message)});
  }

  void leave_unproved(const char* code, const std::string& unproved_reason) {
    if (!is_waived(code) && proof_.unproved_reason.empty())
      proof_.unproved_reason =
          unproved_reason + (budget_.exhausted() ? " within check.budget" : "");
  }

  std::string describe(Cell cell) const {
    return fmt::format("the {} at {},{}", level_.room.kind(cell).name, cell.x, cell.y);
  }

  void keep(const InputRoute& route, std::optional<Cell> item, int entrance) {
    if (settings_.find_moves)
      proof_.replays.push_back({item, letters_of(route.inputs), level_.starts[entrance]});
  }

  bool may_take(int entrance, Cell item) const {
    const FarthestReach& reach = reaches_[entrance];
    return reach.touches(item) && level_.can_afford(reach.richest, level_.behavior(item)) &&
           (reachable_.empty() || reachable_[entrance].may_take(item));
  }

  bool may_finish(int entrance, const std::vector<Cell>& goal) const {
    return std::ranges::any_of(goal, [&](Cell cell) {
      return level_.is_goal(cell, level_.entry_doors[entrance]) &&
             reaches_[entrance].touches(cell) &&
             (reachable_.empty() || reachable_[entrance].may_finish_at(cell));
    });
  }

  // Whether the test holds for this start or a later one.
  template <class Test>
  bool from_any_start(int first, Test test) const {
    for (int entrance = first; entrance < std::ssize(level_.starts); ++entrance) {
      if (test(entrance)) return true;
    }
    return false;
  }

  void follow_progress() {
    rules_.emplace(level_, trap_planner_);
    for (int entrance = 0; entrance < std::ssize(level_.starts); ++entrance) {
      reachable_.emplace_back(*rules_, trap_planner_,
                              InputRoute::from_start(level_, entrance).states[0],
                              level_.starts[entrance], budget_for_traps_);
    }
    proof_.faults.clear();
    find_what_is_out_of_reach();
  }

  // Fills the lists of what is left to prove.
  void find_what_is_out_of_reach() {
    items_left_.clear();
    goals_left_.clear();
    for (const Cell item : level_.items) {
      if (from_any_start(0, [&](int entrance) { return may_take(entrance, item); })) {
        items_left_.push_back(item);
        continue;
      }
      const bool is_touched =
          from_any_start(0, [&](int entrance) { return reaches_[entrance].touches(item); });
      add_fault("item-unreachable", item,
                is_touched ? describe(item) + " cannot be had, under any order of spending"
                           : "no jump reaches " + describe(item));
    }
    if (passages_) {
      proof_.passages.clear();
      return passages_->report(proof_, is_waived("goal-unreachable"));
    }
    for (int entrance = 0; entrance < std::ssize(level_.starts); ++entrance) {
      if (!may_finish(entrance, level_.goals))
        add_fault("goal-unreachable", level_.goals[0], why_no_goal(entrance));
    }
    if (!from_any_start(0, [&](int entrance) { return may_finish(entrance, level_.goals); }))
      return;
    for (const std::vector<Cell>& goal : goals_) {
      if (from_any_start(0, [&](int entrance) { return may_finish(entrance, goal); })) {
        goals_left_.push_back(&goal);
      } else {
        add_fault("goal-unreachable", goal[0], "no jump reaches " + describe(goal[0]));
      }
    }
  }

  std::string why_no_goal(int entrance) const {
    const FarthestReach& reach = reaches_[entrance];
    const std::string start = describe(level_.starts[entrance]);
    const std::string goal = describe(level_.goals[0]);
    if (std::ranges::any_of(level_.goals, [&](Cell cell) { return reach.touches(cell); })) {
      return fmt::format("no order of spending leads from {}{} to {}", start,
                         level_.required > 0 ? " over every required tile" : "", goal);
    }
    const auto shut =
        std::ranges::find_if(level_.gates, [&](Cell gate) { return !reach.graph->is_open(gate); });
    return fmt::format(
        "no jump leads from {} to {}{}", start, goal,
        shut == level_.gates.end() ? "" : ", and nothing within reach opens " + describe(*shut));
  }

  // Nobody is meant to come in by a door at the bottom of a one-way drop.
  bool is_only_an_exit(int entrance) const {
    return passages_ && passages_->way_out(entrance) == nullptr;
  }

  void prove_from(int entrance) {
    if (!may_finish(entrance, level_.goals) || is_only_an_exit(entrance)) return;
    const std::optional<InputRoute> route =
        passages_ ? *passages_->way_out(entrance)
                  : planner_.finish(InputRoute::from_start(level_, entrance));
    if (!route)
      return leave_unproved("goal-unreachable",
                            fmt::format("the search found no way from {} to the goal",
                                        describe(level_.starts[entrance])));
    keep(*route, std::nullopt, entrance);
    // A playtest would find the same route only if its smaller budget is enough.
    const int64_t within =
        std::min(route_budget_a_tile * level_.size.area(), settings_.most_for_one_search);
    if (!passages_ && !budget_.exhausted() && settings_.budget - budget_.left() < within)
      remember_route(level_.room, entrance, static_cast<int>(route->inputs.size()));
    if (!is_waived("trap")) {
      TrapFindings findings = find_traps(*rules_, reachable_[entrance], *route, trap_planner_,
                                         budget_for_traps_, settings_.find_moves);
      for (Fault& trap : findings.traps) {
        if (!passages_ || std::ranges::count(proof_.faults, trap.message, &Fault::message) == 0)
          proof_.faults.push_back(std::move(trap));
      }
      if (proof_.unproved_reason.empty()) {
        proof_.unproved_reason = findings.unproved_reason;
        proof_.doubted_cell = findings.doubted_cell;
      }
    }
    if (!is_waived("item-unreachable")) fetch_items(entrance, *route);
    if (!is_waived("goal-unreachable")) visit_goals(entrance, *route);
  }

  void visit_goals(int entrance, const InputRoute& to_goal) {
    std::erase_if(goals_left_, [&](const std::vector<Cell>* goal) {
      if (is_settled() || ended_at(level_, to_goal.states.back(), *goal)) return true;
      std::optional<InputRoute> route;
      if (may_finish(entrance, *goal))
        route = route_to_goal(level_, planner_, to_goal, *goal, most_states_for_a_target);
      if (route) keep(*route, std::nullopt, entrance);
      if (!route &&
          !from_any_start(entrance + 1, [&](int later) { return may_finish(later, *goal); }))
        leave_unproved("goal-unreachable", "the search found no way to " + describe(goal->front()));
      return route.has_value();
    });
  }

  // Items that cannot be reached from this start are left for the next start.
  void fetch_items(int entrance, const InputRoute& to_goal) {
    std::vector<Cell> items;
    for (const Cell item : std::exchange(items_left_, {}))
      (may_take(entrance, item) ? items : items_left_).push_back(item);
    std::ranges::stable_sort(
        items, {}, [&](Cell item) { return std::abs(item.x - level_.starts[entrance].x); });
    std::vector<InputRoute> routes{to_goal};
    for (size_t i = 0; i < items.size() && !is_settled(); ++i) {
      const Cell item = items[i];
      const auto takes_it = [&](const InputRoute& route) {
        return !is_live(level_, route.states.back(), item);
      };
      if (const auto known = std::ranges::find_if(routes, takes_it); known != routes.end()) {
        keep(*known, item, entrance);
        continue;
      }
      std::optional<InputRoute> there = to_item(item, routes.back(), 0, most_states_for_a_target);
      if (!there)
        there = to_item(item, with_keys(level_, planner_, to_goal.until(0)), 0,
                        most_states_for_a_target);
      std::optional<InputRoute> route;
      if (there)
        route = planner_.finish(tour(*there, to_tour(std::span(items).subspan(i + 1), routes)));
      if (there && !route) route = planner_.finish(*there);
      if (route) {
        keep(routes.emplace_back(std::move(*route)), item, entrance);
      } else if (from_any_start(entrance + 1, [&](int later) { return may_take(later, item); })) {
        items_left_.push_back(item);
      } else {
        if (proof_.unproved_reason.empty()) proof_.doubted_cell = item;
        return leave_unproved(
            "item-unreachable",
            fmt::format("the search found no way over {} to the goal", describe(item)));
      }
    }
  }

  // If every tour went over all the later items, a long level would cost the square of its length.
  std::vector<Cell> to_tour(std::span<const Cell> later, std::span<const InputRoute> routes) const {
    std::vector<Cell> items(later.begin(), later.end());
    if (!settings_.takes_shortcuts || level_.size.area() <= largest_area_with_stable_levels)
      return items;
    std::erase_if(items, [&](Cell item) {
      return std::ranges::any_of(routes, [&](const InputRoute& route) {
        return !is_live(level_, route.states.back(), item);
      });
    });
    return items;
  }

  // Extends the route over the items that are easy to reach from it, so that one route proves many.
  InputRoute tour(InputRoute route, std::span<const Cell> items) {
    for (const Cell item : items) {
      if (!is_live(level_, route.states.back(), item) ||
          route.states.back().status != PlayStatus::playing)
        continue;
      std::optional<InputRoute> longer =
          to_item(item, route, route.inputs.size(), most_states_on_a_tour);
      if (longer) route = std::move(*longer);
    }
    return route;
  }

  std::optional<InputRoute> to_item(Cell item, const InputRoute& from, size_t first_step,
                                    int64_t most_states) {
    const auto has_it = [&](const State& state, const StepEvents& events) {
      if ((events.items == 0 && !events.met_requirement) || is_live(level_, state, item) ||
          state.status == PlayStatus::dead)
        return false;
      return safe_landing(level_, state).has_value();
    };
    return planner_.reach(
        from, [&](const JumpGraph::Node& node) { return node.cell == item; }, has_it, most_states,
        first_step);
  }

  Level level_;
  const ProofSettings& settings_;
  SearchBudget budget_;
  RoutePlanner planner_;
  // The trap search has its own budget, so that it cannot use up the budget for finding routes.
  SearchBudget budget_for_traps_;
  RoutePlanner trap_planner_;
  std::vector<std::vector<Cell>> goals_;  // touching goal tiles are one goal
  std::vector<FarthestReach> reaches_;    // by start
  std::optional<DoorPassages> passages_;  // set in a room that is entered by its doors
  std::optional<ProgressRules> rules_;
  std::deque<ReachableProgress> reachable_;  // by start
  std::vector<Cell> items_left_;
  std::vector<const std::vector<Cell>*> goals_left_;
  Proof proof_;
};

}  // namespace

Proof check(const Room& room, const ProofSettings& settings) {
  return Prover(room, settings).prove();
}

std::optional<InputRoute> find_route(const Level& level, int64_t budget) {
  SearchBudget left(budget);
  return level.starts.empty() ? std::nullopt
                              : RoutePlanner(level, left).finish(InputRoute::from_start(level, 0));
}

}  // namespace roomsmith::platformer
