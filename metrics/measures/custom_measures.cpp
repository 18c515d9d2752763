#include "metrics/measures/custom_measures.h"

#include "core/error.h"
#include "metrics/measures/measures.h"
#include "metrics/measures/walks.h"

namespace roomsmith {
namespace {

double custom_value(const CustomMeasure& measure, const Room& room, const JudgeAnswer* answer) {
  using enum CustomMeasure::Source;
  if (measure.source == share) return share_of_tile(room, measure.tiles[0]);
  if (measure.source == distance) {
    // A stored room brings its own tile set, which may lack these tiles.
    const std::optional<Tile> from = room.tiles->named(measure.tiles[0]);
    const std::optional<Tile> to = room.tiles->named(measure.tiles[1]);
    return from && to ? walking_distance_between(room, *from, *to) : 0;
  }
  const bool is_given = answer != nullptr && answer->numbers.contains(measure.name);
  return is_given ? answer->numbers.at(measure.name) : 0;
}

}  // namespace

std::string CustomMeasure::meaning() const {
  if (source == Source::judge) return "a number from the judge";
  if (source == Source::share) return fmt::format("share of the interior that is {}", tiles[0]);
  if (source == Source::distance)
    return fmt::format("the fewest steps from {} to {}", tiles[0], tiles[1]);
  return formula->text();
}

std::vector<NamedValue> take_custom_measures(std::span<const CustomMeasure> measures,
                                             const Room& room, const JudgeAnswer* answer) {
  std::vector<NamedValue> values;
  values.reserve(measures.size());
  for (const CustomMeasure& measure : measures)
    values.push_back({measure.name, custom_value(measure, room, answer)});
  return values;
}

double share_of_tile(const Room& room, const std::string& tile) {
  const std::optional<Tile> wanted = room.tiles->named(tile);
  const CellRect interior = room.interior();
  int count = 0;
  for (const Cell cell : interior) count += room.grid[cell] == wanted ? 1 : 0;
  return ratio(count, interior.area());
}

}  // namespace roomsmith
