#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "feedback/archive.h"
#include "feedback/near_copies.h"
#include "feedback/settings.h"
#include "feedback/signatures.h"
#include "metrics/engagement.h"

namespace roomsmith {

// Returns the lowest score or merit that does not count as poor compared with this one.
double poor_threshold(double merit);

// Chooses the best rooms while keeping them varied. No room is a near copy of another, and each set
// of doors gets its quota. Two more rules give way when too few rooms meet them: first the caps on
// any one generator, symmetry, drawing, family or archive cell, and then the spacing of signatures.
// The offspring of included rooms take their places first.
class DiverseRoomSelector {
 public:
  // The weights of tables.doors set the quotas. A border of `border` tiles is ignored when rooms
  // are compared.
  DiverseRoomSelector(const RunSettings& settings, const WeightTables& tables, int border);

  bool is_like_existing(const Room& room) const;
  // Whether it is a near copy of a room that the designer included or rejected.
  bool is_shunned(const Room& room) const;

  // Returns the indexes of at most `count` candidates, best first. The first `settled` candidates
  // are already known not to be near copies of each other.
  std::vector<size_t> choose(const std::vector<CandidateRoom>& candidates, size_t settled,
                             int count) const;

  // Like `choose`, but exceeds a cap rather than admit a poor room: one whose merit is well below
  // the median of the best rooms. Poor rooms keep up the variety during a run, so this is meant for
  // the rooms that the run ends with.
  std::vector<size_t> choose_without_poor(const std::vector<CandidateRoom>& candidates,
                                          size_t settled, int count) const;

  // Returns how many of `count` rooms each set of doors gets. With no doors table, the set "" gets
  // them all.
  std::map<std::string, int> quotas(int count) const;

 private:
  class Shortlist;

  bool is_near_any(const Room& room, const std::vector<NearCopyDetector>& others,
                   double share) const;

  std::vector<size_t> ranking_with_ties_broken(const std::vector<CandidateRoom>& candidates,
                                               size_t settled) const;

  PoolSettings settings_;
  WeightTable doors_;
  int generators_;
  int symmetries_;
  int border_;
  mutable SignatureComparer signature_comparer_;
  std::vector<std::string> drawings_;
  std::vector<NearCopyDetector> existing_;
  std::vector<NearCopyDetector> shunned_;
  std::set<std::string> included_ids_;
};

// Whether one of the chosen rooms is poor, and takes a place that a much better room could fill.
bool displaces_better_room(const std::vector<CandidateRoom>& candidates,
                           const std::vector<size_t>& chosen);

}  // namespace roomsmith
