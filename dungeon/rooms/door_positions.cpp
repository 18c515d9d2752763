#include "dungeon/rooms/door_positions.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith {
namespace {

// `counts` must not be empty.
std::pair<int, int> usual_opening(const std::map<std::pair<int, int>, int>& counts) {
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
      ->first;
}

}  // namespace

DoorPositionTally::DoorOpening DoorPositionTally::opening_of(const Door& door, Side side) const {
  const Cell first = door.cells[0];
  return {is_horizontal_wall(side) ? first.x % cell_size_.width : first.y % cell_size_.height,
          door.width};
}

void DoorPositionTally::add(const Room& room) {
  for (const Door& door : find_doors(room)) {
    if (!door.side) continue;
    ++by_side_[static_cast<size_t>(*door.side)][opening_of(door, *door.side)];
    ++by_axis_[is_horizontal_wall(*door.side) ? 0 : 1][opening_of(door, *door.side)];
  }
}

DoorPositionTally::DoorOpening DoorPositionTally::standard(Side side) const {
  const OpeningCounts& counts = by_axis_[is_horizontal_wall(side) ? 0 : 1];
  return counts.empty() ? DoorOpening{} : usual_opening(counts);
}

bool DoorPositionTally::lines_up(const Door& door) const {
  return door.side && opening_of(door, *door.side) == standard(*door.side);
}

bool DoorPositionTally::is_misaligned(Side side) const {
  const auto count = [&](Side of, DoorOpening opening) {
    return on(of).contains(opening) ? on(of).at(opening) : 0;
  };
  const auto is_mostly_elsewhere = [&](Side of) {
    return count(of, standard(of)) < count(of, usual_opening(on(of)));
  };
  return !on(side).empty() && !on(opposite(side)).empty() &&
         (is_mostly_elsewhere(side) || is_mostly_elsewhere(opposite(side)));
}

bool DoorPositionTally::has_misaligned_doors(Side side) const {
  return on(side).size() > on(side).count(standard(side));
}

std::string DoorPositionTally::describe(Side side) const {
  constexpr size_t most_shown = 3;
  const Side first = is_horizontal_wall(side) ? Side::north : Side::east;
  std::vector<std::string> sides;
  for (const Side each : {first, opposite(first)}) {
    std::vector<std::pair<DoorOpening, int>> openings(on(each).begin(), on(each).end());
    std::ranges::stable_sort(openings, std::greater{}, &std::pair<DoorOpening, int>::second);
    std::vector<std::string> places;
    for (const auto& [opening, count] : openings) {
      if (places.size() == most_shown) {
        places.emplace_back("and elsewhere");
        break;
      }
      places.push_back(fmt::format(
          "at {} {}{} ({} door{})", is_horizontal_wall(each) ? "x" : "y", opening.first,
          opening.second > 1 ? fmt::format(" to {}", opening.first + opening.second - 1) : "",
          count, count == 1 ? "" : "s"));
    }
    if (!places.empty()) sides.push_back(fmt::format("{} {}", name_of(each), join(places)));
  }
  return fmt::format("{} and {} doors do not line up: {}", name_of(first), name_of(opposite(first)),
                     join(sides, "; "));
}

}  // namespace roomsmith
