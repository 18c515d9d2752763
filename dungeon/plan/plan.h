// What `dungeon.plan` says: which kinds of room go where.
//
//     start - path - path - path - path - before_boss - boss
//               |             |
//             branch        branch - branch
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/tables.h"

namespace roomsmith {

// The kinds that may stand at one place of a plan. A room of the designer's own counts as a kind,
// and its name is the path of its file.
using PlanPlace = std::vector<std::string>;

// A row of rooms that leads off the path and ends in a dead end.
struct PlanBranch {
  std::string name;
  std::vector<PlanPlace> rooms;
  int count = 0;  // how many of it the dungeon should have
  bool ends_in_treasure = false;
};

struct DungeonPlan {
  PlanPlace start;
  std::vector<PlanPlace> path;  // it repeats for as long as the way goes on
  PlanPlace before_boss;        // may be empty
  PlanPlace boss;
  std::vector<PlanBranch> branches;  // those that matter most come first
  WeightTables sizes;                // by kind, over the names of RoomShapes
  std::vector<std::string> files;

  // Returns every kind that the plan names, apart from the files, in sorted order.
  std::vector<std::string> kinds() const;
  // Whether the kind may stand anywhere but in the last room.
  bool has_before_the_end(const std::string& kind) const;
};

}  // namespace roomsmith
