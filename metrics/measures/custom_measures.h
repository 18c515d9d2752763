// The measures that exist only because a config names them. Their variables follow all the others.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/formula/formula.h"
#include "metrics/judge.h"

namespace roomsmith {

constexpr std::string_view distance_prefix = "distance.";
constexpr std::string_view share_prefix = "share.";

struct CustomMeasure {
  enum class Source : uint8_t { judge, distance, share, formula };

  std::string name;
  Source source = Source::formula;
  std::string place;                    // where the config first names it
  std::vector<std::string> tiles = {};  // two for a distance, and one for a share
  std::optional<Formula> formula = {};  // it uses only the variables before its own

  // What it means, in a few words.
  std::string meaning() const;
};

struct NamedValue {
  std::string name;
  double value = 0;
};

// Returns a value for each measure. Those of formulas are still 0, and so are those that the judge
// did not give.
std::vector<NamedValue> take_custom_measures(std::span<const CustomMeasure> measures,
                                             const Room& room, const JudgeAnswer* answer);

// The share of the room's interior that holds this tile.
double share_of_tile(const Room& room, const std::string& tile);

}  // namespace roomsmith
