#include "dungeon/plan/plan.h"

#include <set>

namespace roomsmith {

std::vector<std::string> DungeonPlan::kinds() const {
  std::vector<PlanPlace> places = path;
  places.insert(places.end(), {start, before_boss, boss});
  for (const PlanBranch& branch : branches)
    places.insert(places.end(), branch.rooms.begin(), branch.rooms.end());
  std::set<std::string> names;
  for (const PlanPlace& place : places) names.insert(place.begin(), place.end());
  for (const std::string& file : files) names.erase(file);
  return {names.begin(), names.end()};
}

}  // namespace roomsmith
