#include "generator/statistics.h"

#include <fmt/format.h>

namespace roomsmith {

void GenerationStatistics::add(const GenerationResult& made) {
  add_rejections(rejections_, made.rejections);
  for (const auto& [style, rejections] : made.rejections_by_style)
    add_rejections(rejections_by_style_[style], rejections);
  if (!made.room) return;
  for (const auto& [kind, failure] : made.chambers_of_kinds) {
    furnished_chambers_[kind] += failure.empty() ? 1 : 0;
    if (!failure.empty()) ++bare_chambers_[kind][failure];
  }
  fruitful_generators_.insert(made.origin.generator);
  fruitful_symmetries_.insert(made.origin.symmetry);
}

std::vector<std::string> GenerationStatistics::fruitless_styles() const {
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
  for (const auto& [kind, failures] : bare_chambers_) {
    const int64_t bare = total_of(failures);
    const int64_t all = bare + furnished_chambers_.at(kind);
    if (bare < 2 || 2 * bare <= all) continue;
    sentences.push_back(fmt::format(
        "tables.furnishing.{} left {} of {} chambers bare, mostly because of {}; make the "
        "kind's room larger, or loosen that",
        kind, bare, all, commonest(failures)));
  }
  return sentences;
}

}  // namespace roomsmith
