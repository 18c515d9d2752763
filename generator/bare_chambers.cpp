#include "generator/bare_chambers.h"

#include <fmt/format.h>

namespace roomsmith {

void BareChamberTally::add(const GenerationResult& made) {
  for (const auto& [kind, failure] : made.chambers_of_kinds) {
    ++by_kind_[kind].all;
    if (!failure.empty()) ++by_kind_[kind].bare[failure];
  }
}

std::vector<std::string> BareChamberTally::warnings() const {
  std::vector<std::string> sentences;
  for (const auto& [kind, chambers] : by_kind_) {
    const int64_t bare = total_of(chambers.bare);
    if (2 * bare <= chambers.all) continue;
    sentences.push_back(
        fmt::format("tables.furnishing.{} left {} of {} chambers bare. Each is made and proved as "
                    "a room of its own, and the commonest cause was: {}",
                    kind, bare, chambers.all, commonest(chambers.bare)));
  }
  return sentences;
}

}  // namespace roomsmith
