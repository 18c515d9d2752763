// The ways between the doors of a room that has no start.
//
// Every pair of doors must be joined in at least one direction. Gravity turns many ways into drops
// that cannot be climbed again, so a way with none back is reported as one-way, not as a fault.
#pragma once

#include "sim/platformer/routes/route_planner.h"

namespace roomsmith::platformer {

class DoorPassages {
 public:
  // Tells whether a jump could possibly lead from an entrance to these cells.
  using MayReach = std::function<bool(int entrance, const std::vector<Cell>& cells)>;

  // A first try at every way has a budget of its own. The planner then looks harder for
  // the ways that are still needed.
  DoorPassages(const Level& level, MayReach may_reach, RoutePlanner& planner,
               const ProofSettings& settings);

  // A route from the entrance to some other door, or null if none was found.
  const InputRoute* way_out(int entrance) const;
  // Adds the passages to the proof, and a fault or a doubt for two doors that are not joined.
  void report(Proof& proof, bool allows_unjoined_doors) const;

 private:
  void find(int entrance, int door, RoutePlanner& planner, int64_t most_states);
  bool leads(int from_door, int to_door) const;
  bool may_lead(int from_door, int to_door) const;

  const Level& level_;
  MayReach may_reach_;
  std::map<std::pair<int, int>, InputRoute> routes_;  // by the two doors
};

}  // namespace roomsmith::platformer
