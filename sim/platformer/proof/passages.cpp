#include "sim/platformer/proof/passages.h"

#include <fmt/format.h>

#include "sim/platformer/proof/goal_routes.h"

namespace roomsmith::platformer {
namespace {

// Most searches for a way back up are hopeless, so a generator gives them few states.
constexpr int64_t fewest_states_for_a_way = 1500;

}  // namespace

DoorPassages::DoorPassages(const Level& level, MayReach may_reach, RoutePlanner& planner,
                           const ProofSettings& settings)
    : level_(level), may_reach_(std::move(may_reach)) {
  const auto for_each_way = [&](const auto& visit) {
    for (int entrance = 0; entrance < std::ssize(level.starts); ++entrance) {
      for (int door = 0; door < std::ssize(level.doors); ++door) {
        const int own = level.entry_doors[entrance];
        if (door != own && !leads(own, door) && may_lead(own, door)) visit(entrance, door);
      }
    }
  };
  SearchBudget budget_for_ways_back(settings.budget);
  const int64_t most_states =
      settings.find_moves ? most_states_for_a_target : fewest_states_for_a_way;
  RoutePlanner first_planner(level, budget_for_ways_back);
  for_each_way([&](int entrance, int door) { find(entrance, door, first_planner, most_states); });
  for_each_way([&](int entrance, int door) {
    if (!leads(door, level.entry_doors[entrance]))
      find(entrance, door, planner, most_states_for_a_target);
  });
}

void DoorPassages::find(int entrance, int door, RoutePlanner& planner, int64_t most_states) {
  InputRoute known = InputRoute::from_start(level_, entrance);
  // Only a whole route fetches required tiles, and more than one key.
  if (level_.required > 0 || level_.gates.size() > 1) known = planner.finish(known).value_or(known);
  if (auto route = route_to_goal(level_, planner, known, level_.doors[door].cells, most_states))
    routes_.emplace(std::pair(level_.entry_doors[entrance], door), std::move(*route));
}

bool DoorPassages::leads(int from_door, int to_door) const {
  return routes_.contains({from_door, to_door});
}

bool DoorPassages::may_lead(int from_door, int to_door) const {
  const auto entrance = std::ranges::find(level_.entry_doors, from_door);
  return entrance != level_.entry_doors.end() &&
         may_reach_(static_cast<int>(entrance - level_.entry_doors.begin()),
                    level_.doors[to_door].cells);
}

const InputRoute* DoorPassages::way_out(int entrance) const {
  const int door = level_.entry_doors[entrance];
  const auto first = routes_.lower_bound({door, 0});
  return first != routes_.end() && first->first.first == door ? &first->second : nullptr;
}

void DoorPassages::report(Proof& proof, bool allows_unjoined_doors) const {
  const std::vector<Door>& doors = level_.doors;
  for (const auto& [ends, route] : routes_) {
    const Cell start =
        level_
            .starts[std::ranges::find(level_.entry_doors, ends.first) - level_.entry_doors.begin()];
    proof.passages.push_back({doors[ends.first], doors[ends.second], start,
                              letters_of(route.inputs), !leads(ends.second, ends.first)});
  }
  const auto is_entrance = [&](int door) {
    return std::ranges::count(level_.entry_doors, door) > 0;
  };
  for (int first = 0; first < std::ssize(doors) && !allows_unjoined_doors; ++first) {
    for (int second = first + 1; second < std::ssize(doors); ++second) {
      if (leads(first, second) || leads(second, first) ||
          !(is_entrance(first) || is_entrance(second)))
        continue;
      const std::string both =
          fmt::format("{} and {}", describe(doors[first]), describe(doors[second]));
      if (!may_lead(first, second) && !may_lead(second, first)) {
        proof.faults.push_back({"goal-unreachable", doors[second].cells[0],
                                "no jump leads either way between " + both});
      } else if (proof.unproved_reason.empty()) {
        proof.unproved_reason = "the search found no way between " + both;
      }
    }
  }
}

}  // namespace roomsmith::platformer
