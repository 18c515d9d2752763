#pragma once

#include <set>
#include <string>
#include <vector>

#include "generator/generator.h"

namespace roomsmith {

// What came of many calls to a generator. When one style fails, another is drawn, so a generator or
// a symmetry that never works would go unseen among those that do.
class GenerationStatistics {
 public:
  void add(const GenerationResult& made);

  const RejectionCounts& rejections() const { return rejections_; }
  // A sentence for each generator and symmetry that was tried and made none of the rooms, with why.
  // None when there are no rooms at all.
  std::vector<std::string> fruitless_styles() const;

 private:
  RejectionCounts rejections_;
  std::map<GeneratorStyle, RejectionCounts> rejections_by_style_;
  std::set<std::string> fruitful_generators_;
  std::set<std::string> fruitful_symmetries_;
};

}  // namespace roomsmith
