#include "dungeon/plan/plan.h"

#include <set>

namespace roomsmith {
namespace {

std::set<std::string> names_before_the_end(const DungeonPlan& plan) {
  std::vector<PlanPlace> places = plan.path;
  places.insert(places.end(), {plan.start, plan.before_boss});
  for (const PlanBranch& branch : plan.branches)
    places.insert(places.end(), branch.rooms.begin(), branch.rooms.end());
  std::set<std::string> names;
  for (const PlanPlace& place : places) names.insert(place.begin(), place.end());
  return names;
}

}  // namespace

bool DungeonPlan::has_before_the_end(const std::string& kind) const {
  return names_before_the_end(*this).contains(kind);
}

std::vector<std::string> DungeonPlan::kinds() const {
  std::set<std::string> names = names_before_the_end(*this);
  names.insert(boss.begin(), boss.end());
  for (const std::string& file : files) names.erase(file);
  return {names.begin(), names.end()};
}

}  // namespace roomsmith
