#include "app/curation/suggestions.h"

#include <tbb/parallel_for.h>

#include "core/stopwatch.h"
#include "generator/variation/adoption.h"

namespace roomsmith::app {
namespace {

constexpr size_t suggestions_wanted = 8;
constexpr size_t suggestions_a_round = 16;
constexpr size_t most_suggestions_tried = 640;
// The search goes on this long to improve a full list, and to fill a short one.
constexpr double seconds_to_improve = 0.25;
constexpr double seconds_to_fill = 3;
constexpr double least_difficulty_change = 0.01;

Suggestion played_suggestion(RoomAndOrigin variation, const KindPlayers& players, Seed seed) {
  const PlaytestResult result = players.playtest({&variation.room, 1}, seed)[0];
  return {std::move(variation), result.engagement, result.measures[Measure::difficulty]};
}

// Returns how far a suggestion goes toward the aim. It meets the aim if that is above 0.
double progress_of(const Suggestion& one, const Suggestion& original, SuggestionAim aim) {
  const double rise = one.difficulty - original.difficulty;
  if (aim == SuggestionAim::harder) return rise - least_difficulty_change;
  if (aim == SuggestionAim::easier) return -rise - least_difficulty_change;
  return aim == SuggestionAim::any ? 1 : one.engagement - original.engagement;
}

std::vector<Suggestion> unlike_each_other(const std::vector<Suggestion>& ranked,
                                          const Suggestion& original, SuggestionAim aim) {
  std::vector<Suggestion> chosen;
  for (const size_t least_difference : {6, 3, 1}) {
    for (const Suggestion& one : ranked) {
      const auto is_like_it = [&](const Suggestion& other) {
        return changed_cells(one.variation.room, other.variation.room).size() < least_difference;
      };
      if (chosen.size() < suggestions_wanted && progress_of(one, original, aim) > 0 &&
          std::ranges::none_of(chosen, is_like_it))
        chosen.push_back(one);
    }
  }
  return chosen;
}

}  // namespace

std::vector<Suggestion> suggest_variations(const Room& room, const RoomVariator& variator,
                                           const KindPlayers& players,
                                           const SuggestionRequest& request) {
  const Stopwatch stopwatch;
  const Suggestion original = played_suggestion({room, {}}, players, request.playtest_seed);
  // The score counts for every aim, or the hardest room would be one that nobody can finish.
  const auto merit = [&](const Suggestion& one) {
    return std::min(progress_of(one, original, request.aim), 0.25) + 0.5 * one.engagement;
  };
  std::vector<Suggestion> ranked;
  std::vector<Suggestion> chosen;
  const auto is_time_up = [&] {
    return stopwatch.seconds() >
           (chosen.size() == suggestions_wanted ? seconds_to_improve : seconds_to_fill);
  };
  for (size_t tried = 0;
       tried < most_suggestions_tried && variator.free_cells() > 0 && !is_time_up();
       tried += suggestions_a_round) {
    std::vector<std::optional<Suggestion>> round(suggestions_a_round);
    tbb::parallel_for(size_t{0}, round.size(), [&](size_t i) {
      if (is_time_up()) return;
      // Half of the attempts climb on from the best so far.
      const bool climbs = request.aim != SuggestionAim::any && i % 2 == 1 && i / 2 < ranked.size();
      std::optional<RoomAndOrigin> made =
          climbs ? variator.attempt_from(ranked[i / 2].variation, request.seed, tried + i)
                 : variator.attempt(request.seed, tried + i);
      if (made) round[i] = played_suggestion(std::move(*made), players, request.playtest_seed);
    });
    for (std::optional<Suggestion>& one : round) {
      if (one) ranked.push_back(std::move(*one));
    }
    std::ranges::stable_sort(ranked, std::greater{}, merit);
    chosen = unlike_each_other(ranked, original, request.aim);
  }
  std::ranges::stable_sort(chosen, std::greater{}, merit);
  return chosen;
}

}  // namespace roomsmith::app
