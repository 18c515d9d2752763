#include "generator/statistics.h"

#include <fmt/format.h>

namespace roomsmith {

void GenerationStatistics::add(const GenerationResult& made) {
  add_rejections(rejections_, made.rejections);
  for (const auto& [style, rejections] : made.rejections_by_style)
    add_rejections(rejections_by_style_[style], rejections);
  if (!made.room) return;
  bare_chambers_.add(made);
  fruitful_generators_.insert(made.origin.generator);
  fruitful_symmetries_.insert(made.origin.symmetry);
}

std::vector<std::string> GenerationStatistics::warnings() const {
  if (fruitful_generators_.empty()) return {};
  std::map<std::string, RejectionCounts> by_key;
  for (const auto& [style, rejections] : rejections_by_style_) {
    // A symmetry is not to blame for a generator that fails under all of them.
    if (!fruitful_generators_.contains(style.generator)) {
      add_rejections(by_key["tables.generator." + style.generator], rejections);
    } else if (!fruitful_symmetries_.contains(style.symmetry)) {
      add_rejections(by_key["tables.symmetry." + style.symmetry], rejections);
    }
  }
  std::vector<std::string> sentences;
  sentences.reserve(by_key.size());
  for (const auto& [key, rejections] : by_key) {
    // One or two searches for a puzzle can fail by chance.
    if (key.starts_with("tables.symmetry") && total_of(rejections) < 3) continue;
    sentences.push_back(
        fmt::format("{} made none of the rooms: {}; loosen it, or set that weight to 0", key,
                    describe(rejections)));
  }
  std::ranges::move(bare_chambers_.warnings(), std::back_inserter(sentences));
  return sentences;
}

}  // namespace roomsmith
