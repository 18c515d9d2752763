#pragma once

#include "generator/generator.h"

namespace roomsmith {

// Counts the chambers that a kind failed to furnish. The floor is made anyway, so without a warning
// nobody would notice.
class BareChamberTally {
 public:
  void add(const GenerationResult& made);
  // Returns a sentence, with the reason, for each kind that left most of its chambers bare.
  std::vector<std::string> warnings() const;

 private:
  struct Chambers {
    int64_t all = 0;
    RejectionCounts bare;
  };
  std::map<std::string, Chambers> by_kind_;
};

}  // namespace roomsmith
