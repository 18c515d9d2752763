#include "metrics/summary.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "metrics/measures/episode_pairs.h"
#include "metrics/measures/layout.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

std::vector<int> counts_by_name(const Room& room, const TileSet& tiles) {
  std::vector<int> own = room.tile_counts();
  if (room.tiles.get() == &tiles) return own;
  std::vector<int> counts(tiles.count());
  for (size_t tile = 0; tile < own.size(); ++tile) {
    if (const auto same = tiles.named(room.tiles->kinds()[tile].name)) counts[*same] += own[tile];
  }
  return counts;
}

int broken_clauses(const Room& room, ProofSettings settings) {
  // The measure `out_of_reach` counts these, and the search for them is most of a proof.
  settings.allowed.emplace_back("item-unreachable");
  std::set<std::string> codes;
  for (const Fault& fault : prove(room, settings).faults) codes.insert(fault.code);
  return static_cast<int>(codes.size());
}

// Works out the overall measures of play from the personas' means, and then the score.
void score(PlaytestResult& result, const EpisodePairSums& pairs, const PlaytestSettings& settings) {
  MeasureValues& all = result.measures;
  std::fill_n(all.values.begin(), episode_measure_count, 0);
  all[Measure::unclaimed] = 1;
  for (const MeasureValues& persona : result.personas) {
    for (size_t i = 0; i < episode_measure_count; ++i) all.values[i] += persona.values[i];
    all[Measure::unclaimed] = std::min(all[Measure::unclaimed], persona[Measure::missed]);
  }
  for (size_t i = 0; i < episode_measure_count; ++i)
    all.values[i] /= static_cast<double>(result.personas.size());
  all[Measure::choices] = ratio(pairs.other_ways, pairs.pairs);
  all[Measure::divergence] = ratio(pairs.distance, pairs.mixed_pairs);
  all[Measure::payoff] =
      10 * (all[Measure::items] + all[Measure::kills]) / std::max(1.0, all[Measure::extra_steps]);
  all[Measure::risk_reward] = ratio(all[Measure::risked_items], all[Measure::items]);
  for (const auto& [total, form] : per_length_forms) all[form] = all[total] / all[Measure::length];
  // A judge that rejects a room need not give its numbers, so no formula can be worked out.
  if (result.is_rejected()) return;
  std::vector<double> values = variable_values(result);
  const size_t first_custom = values.size() - result.custom.size();
  for (size_t i = 0; i < result.custom.size(); ++i) {
    if (const std::optional<Formula>& formula = settings.custom_measures[i].formula)
      values[first_custom + i] = result.custom[i].value = (*formula)(values);
  }
  result.engagement = settings.engagement(values);
}

}  // namespace

PlaytestResult summarize(const Room& room, const PreparedRoom& prepared,
                         const std::vector<EpisodeRecorder>& episodes,
                         const RoomDifficulty& difficulty, SharedJudgeAnswer answer,
                         const PlaytestSettings& settings) {
  PlaytestResult result;
  result.episodes = static_cast<int>(episodes.size());
  result.counts = counts_by_name(room, *settings.tiles);
  result.custom = take_custom_measures(settings.custom_measures, room, answer.get());
  result.judged = std::move(answer);
  measure_layout(room, prepared, result.measures);
  result.measures[Measure::effort] = difficulty.effort;
  result.measures[Measure::strength_needed] = difficulty.strength_needed;
  if (settings.proof) result.measures[Measure::faults] = broken_clauses(room, *settings.proof);

  const size_t personas = settings.personas.size();
  const double rounds =
      std::max(1.0, static_cast<double>(episodes.size()) / static_cast<double>(personas));
  const std::vector<EpisodePairSums> pairs_of = compare_episodes(episodes, room);
  std::vector<MeasureValues> measured;
  EpisodePairSums pairs;
  measured.reserve(episodes.size());
  result.personas.resize(personas);
  for (size_t i = 0; i < episodes.size(); ++i) {
    MeasureValues& own = measured.emplace_back(episodes[i].measures(prepared));
    own[Measure::difficulty] = difficulty.of(episodes[i], own[Measure::danger]);
    result.personas[episodes[i].persona()].add(own, 1);
    pairs.add(pairs_of[i], 0.5);
  }
  for (MeasureValues& persona : result.personas) {
    for (double& value : persona.values) value /= rounds;
  }
  score(result, pairs, settings);
  if (rounds < 2) return result;

  double variance = 0;
  PlaytestResult without = result;
  for (size_t persona = 0; persona < personas; ++persona) {
    double sum = 0;
    double squares = 0;
    for (size_t i = persona; i < episodes.size(); i += personas) {
      MeasureValues& mean = without.personas[persona] = {};
      mean.add(result.personas[persona], rounds / (rounds - 1));
      mean.add(measured[i], -1 / (rounds - 1));
      // A rounding error must not make a count negative, or a square root in a formula would fail.
      for (double& value : mean.values) value = std::abs(value) < 1e-9 ? 0 : value;
      EpisodePairSums rest = pairs;
      rest.add(pairs_of[i], -1);
      score(without, rest, settings);
      sum += without.engagement - result.engagement;
      squares += std::pow(without.engagement - result.engagement, 2);
    }
    without.personas[persona] = result.personas[persona];
    variance += (rounds - 1) / rounds * (squares - sum * sum / rounds);
  }
  result.standard_error = std::sqrt(std::max(0.0, variance));
  return result;
}

}  // namespace roomsmith
