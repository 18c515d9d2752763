#pragma once

#include <map>
#include <string>
#include <vector>

#include "feedback/archive.h"
#include "feedback/near_copies.h"
#include "feedback/settings.h"
#include "metrics/engagement.h"

namespace roomsmith {

// The least score or merit that is not poor beside this one.
double least_fair_beside(double merit);

// Chooses the best rooms that are also different: none is a near copy of another, each set of doors
// gets its quota, and no generator, symmetry, family or cell of the archive takes over.
class PoolSelection {
 public:
  // The weights of tables.doors give the quotas. `border` is left out when rooms are compared.
  PoolSelection(const RunSettings& settings, const WeightTables& tables, int border);

  bool is_like_existing(const Room& room) const;

  // Positions in `candidates` of at most `count` of them, best first. The first `settled` are known
  // not to be near copies of each other.
  std::vector<size_t> choose(const std::vector<CandidateRoom>& candidates, size_t settled,
                             int count) const;

  // The same, but a cap gives way rather than let in a poor room: one whose merit is well below the
  // median of the best. While a run goes on, such rooms keep its variety alive, so this is for the
  // rooms that it ends with.
  std::vector<size_t> choose_without_poor(const std::vector<CandidateRoom>& candidates,
                                          size_t settled, int count) const;

  // How many of `count` rooms each set of doors gets; the set "" where there is no table.
  std::map<std::string, int> quotas(int count) const;

 private:
  class Shortlist;

  PoolSettings settings_;
  WeightTable doors_;
  int generators_;
  int symmetries_;
  int border_;
  std::vector<NearCopyDetector> existing_;
};

// Whether one of the chosen is a poor room, and holds a place that a much better one could have
// had.
bool displaces_better_room(const std::vector<CandidateRoom>& candidates,
                           const std::vector<size_t>& chosen);

}  // namespace roomsmith
