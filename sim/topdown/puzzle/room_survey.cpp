#include "sim/topdown/puzzle/room_survey.h"

#include "sim/topdown/puzzle/idle_pieces.h"
#include "sim/topdown/puzzle/natural_solution.h"
#include "sim/topdown/search/room_search.h"

namespace roomsmith::topdown {
namespace {

// A search that uses this up takes about a tenth of a second.
constexpr int64_t survey_budget = 2'000'000;

}  // namespace

Mask cells_within_reach(const Room& room, const Level& level) {
  const std::vector<uint8_t> hoped = hopeful_reach(level);
  Mask reached = room.where([&](Cell cell) {
    const TileRole role = room.role(cell);
    return hoped[level.size.index(cell)] != 0 && role != TileRole::door && role != TileRole::pit;
  });
  std::vector<CellIndex> items;
  for (const Cell cell : room.cells()) {
    if (reached[cell] && room.role(cell) == TileRole::item) items.push_back(level.size.index(cell));
  }
  if (items.empty()) return reached;
  SearchBudget budget(survey_budget);
  RoomSearch search(room, level, budget, LostStates::kept);
  const auto has_all = [&] {
    std::erase_if(items, [&](CellIndex spot) { return search.has_stepped_on(spot); });
    return items.empty();
  };
  for (int entrance = 0; entrance < std::ssize(level.entrances); ++entrance) {
    if (!explore(search.graph(entrance), has_all) || has_all()) return reached;
  }
  for (const CellIndex spot : items) reached[level.squares[spot].cell] = 0;
  return reached;
}

std::vector<int> solution_lengths(const Room& room, const Level& level) {
  SearchBudget solving(survey_budget);
  SearchBudget shortening(survey_budget);
  RoomSearch search(room, level, solving);
  std::vector<int> lengths;
  for (int entrance = 0; entrance < std::ssize(level.entrances); ++entrance) {
    int& length = lengths.emplace_back();
    const std::optional<std::vector<MacroMove>> steps = search.solve(entrance);
    if (!steps) continue;
    for (const MacroMove step : search.shortened(entrance, *steps, shortening))
      length += search.graph(entrance).space().turns_of(step);
  }
  return lengths;
}

PuzzleMeasures measure_puzzle(const Room& room, const Level& level,
                              const std::vector<int>& lengths) {
  PuzzleMeasures measures;
  const auto entrances = static_cast<double>(level.entrances.size());
  for (const int length : lengths) measures.solution_length += length / entrances;
  SearchBudget solving(survey_budget);
  RoomSearch search(room, level, solving);
  for (int entrance = 0; entrance < std::ssize(level.entrances); ++entrance) {
    const NaturalSolution solution =
        find_natural_solution(search.graph(entrance)).value_or(NaturalSolution{});
    measures.decisions += solution.decisions / entrances;
    measures.counterintuitive += solution.counterintuitive / entrances;
  }
  if (const size_t pieces = find_pieces(room).size(); pieces > 0) {
    SearchBudget comparing(2 * survey_budget);
    measures.idle =
        RoomComparison(room, comparing).count_idle_pieces() / static_cast<double>(pieces);
  }
  return measures;
}

}  // namespace roomsmith::topdown
