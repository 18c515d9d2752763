#pragma once

#include <map>
#include <string>
#include <vector>

#include "feedback/archive.h"
#include "feedback/likeness.h"
#include "feedback/settings.h"
#include "metrics/engagement.h"

namespace roomsmith {

// Chooses the best rooms that are also different: none is a near copy of another, each set of doors
// gets its quota, and no generator, symmetry, family or cell of the archive takes over.
class Selection {
 public:
  // The weights of tables.doors give the quotas. `border` is left out when rooms are compared.
  Selection(const RunSettings& settings, const Tables& tables, int border);

  bool is_like_existing(const Room& room) const;

  // Positions in `candidates` of at most `count` of them, best first. The first `settled` are known
  // not to be near copies of each other.
  std::vector<size_t> choose(const std::vector<Candidate>& candidates, size_t settled,
                             int count) const;

  // How many of `count` rooms each set of doors gets; the set "" where there is no table.
  std::map<std::string, int> quotas(int count) const;

 private:
  PoolSettings settings_;
  Table doors_;
  int generators_;
  int symmetries_;
  int border_;
  std::vector<Likeness> existing_;
};

}  // namespace roomsmith
