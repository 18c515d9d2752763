#include "core/editors/editor_layers.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.h"
#include "core/text/letter_case.h"

namespace roomsmith {

double half_tile_tie_breaker(double offset, double tile_side) {
  const bool is_half = std::abs(std::fmod(offset, tile_side)) == tile_side / 2;
  return is_half ? -std::copysign(1e-7 * tile_side, offset) : 0;
}

std::string note_on_missing_layers(const std::string& key, const std::vector<std::string>& wanted,
                                   const std::vector<std::string>& present) {
  constexpr size_t most_listed = 10;
  std::set<std::string> seen;
  std::vector<std::string> choices;
  for (const std::string& name : present) {
    if (seen.insert(lower_case(name)).second) choices.push_back(name);
  }
  std::vector<std::string> missing;
  for (const std::string& name : wanted) {
    if (missing.size() < most_listed && seen.insert(lower_case(name)).second)
      missing.push_back(fmt::format("\"{}\" ({})", name, suggest(name, choices)));
  }
  return missing.empty()
             ? ""
             : fmt::format("{} names a layer that is not there: {}", key, join(missing));
}

}  // namespace roomsmith
