#include "metrics/difficulty/trouble_map.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "agent/strength.h"
#include "core/error.h"

namespace roomsmith {
namespace {

constexpr size_t most_places_named = 3;
constexpr double least_trouble_named = 0.01;
// Trouble within this many steps of a named place counts as part of it.
constexpr int reach_of_a_place = 2;

// By TroubleKind.
constexpr std::array<std::string_view, 4> trouble_words{"Players die", "Players get hurt",
                                                        "Players find that they took a wrong turn",
                                                        "Players get stuck"};

std::vector<Cell> worst_places(const std::vector<TroubleSpot>& trouble, TroubleKind kind) {
  std::vector<TroubleSpot> places;
  for (const TroubleSpot& spot : trouble) {
    if (spot.kind != kind) continue;
    const auto near = std::ranges::find_if(places, [&](const TroubleSpot& place) {
      return manhattan(place.cell, spot.cell) <= reach_of_a_place;
    });
    if (near == places.end()) {
      places.push_back(spot);
    } else {
      near->weight += spot.weight;
    }
  }
  std::ranges::stable_sort(places, std::greater{}, &TroubleSpot::weight);
  std::vector<Cell> cells;
  for (const TroubleSpot& place : places) {
    if (cells.size() < most_places_named && place.weight >= least_trouble_named)
      cells.push_back(place.cell);
  }
  return cells;
}

}  // namespace

std::vector<TroubleSpot> map_trouble(const std::vector<EpisodeRecorder>& episodes,
                                     const RoomDifficulty& difficulty) {
  std::map<std::tuple<int, int, TroubleKind>, double> weights;
  const auto add = [&](const std::vector<TroubleSpot>& spots, size_t among) {
    for (const auto& [cell, kind, weight] : spots)
      weights[{cell.y, cell.x, kind}] += weight / static_cast<double>(among);
  };
  add(difficulty.trouble_of_effort, 1);
  for (const EpisodeRecorder& episode : episodes) add(episode.trouble(), episodes.size());
  std::vector<TroubleSpot> trouble;
  trouble.reserve(weights.size());
  for (const auto& [place, weight] : weights)
    trouble.push_back({{get<1>(place), get<0>(place)}, get<2>(place), weight});
  std::ranges::stable_sort(trouble, std::greater{}, &TroubleSpot::weight);
  return trouble;
}

Grid<int> trouble_by_cell(const std::vector<TroubleSpot>& trouble, Size size) {
  Grid<int> thousandths(size);
  for (const TroubleSpot& spot : trouble)
    thousandths[spot.cell] += static_cast<int>(std::lround(1000 * spot.weight));
  return thousandths;
}

std::string explain_difficulty(const PlaytestResult& playtest) {
  if (playtest.episodes == 0) return "";
  const MeasureValues& measures = playtest.measures;
  const double strength = measures[Measure::strength_needed];
  std::string text = fmt::format("  Difficulty is {:.2f}, with danger {:.2f} and effort {:.2f}\n",
                                 measures[Measure::difficulty], measures[Measure::danger],
                                 measures[Measure::effort]);
  const double timed_out = 1 - measures[Measure::completion] - measures[Measure::deaths];
  if (timed_out > 0.005 && measures[Measure::difficulty] < measures[Measure::danger]) {
    text += fmt::format(
        "    {:.0f}% of episodes ran out of steps, which counts in full only toward danger.\n",
        100 * timed_out);
  }
  if (strength > top_strength + 0.5) {
    text += "    Even the strongest player of the ladder mostly fails.\n";
  } else if (strength >= 1.5) {
    text += fmt::format("    It takes a player of strength {:.0f}, out of {}.\n", strength,
                        top_strength);
  }
  for (size_t kind = 0; kind < trouble_words.size(); ++kind) {
    std::vector<std::string> places;
    for (const Cell cell : worst_places(playtest.trouble, static_cast<TroubleKind>(kind)))
      places.push_back(fmt::format("{},{}", cell.x, cell.y));
    if (!places.empty())
      text += fmt::format("    {} near {}.\n", trouble_words[kind], join(places, " and "));
  }
  return text;
}

}  // namespace roomsmith
