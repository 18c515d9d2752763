#pragma once

#include "generator/generator.h"

namespace roomsmith {

// A floor is made even if a kind fails to furnish its chamber, so that would go unnoticed.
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
