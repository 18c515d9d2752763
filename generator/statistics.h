#pragma once

#include <set>
#include <string>
#include <vector>

#include "generator/bare_chambers.h"

namespace roomsmith {

// Collects the results of many calls to a RoomGenerator. When one style fails, another is drawn, so
// without this a generator or symmetry that never works would go unnoticed.
class GenerationStatistics {
 public:
  void add(const GenerationResult& made);

  const RejectionCounts& rejections() const { return rejections_; }
  // Returns a sentence, with the reason, for each generator and symmetry that was tried but made no
  // room, and for each kind that left most of its chambers bare. The list is empty if no rooms were
  // made at all.
  std::vector<std::string> warnings() const;

 private:
  RejectionCounts rejections_;
  std::map<GeneratorAndSymmetry, RejectionCounts> rejections_by_style_;
  BareChamberTally bare_chambers_;
  std::set<std::string> fruitful_generators_;
  std::set<std::string> fruitful_symmetries_;
};

}  // namespace roomsmith
