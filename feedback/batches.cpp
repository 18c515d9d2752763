#include "feedback/batches.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "core/progress.h"
#include "core/running_statistics.h"

namespace roomsmith {
namespace {

// How many other rooms a puzzle counts as. It takes longer still, but fewer would teach nothing.
constexpr double cost_of_puzzle = 16;
// A kind gets between these multiples of the share that its quota alone would give it.
constexpr double least_tilt = 0.4;
constexpr double most_tilt = 2.5;
// Gains are measured over this many batches, because a single batch is noisy.
constexpr size_t batches_of_gain = 2;
// A kind is given up only when at least this many rooms in a row could not be made.
constexpr int fair_trial = 32;

double cost_of_room(const WeightTables& tables) {
  const WeightTable& generators = tables.at("generator");
  return std::lerp(1.0, cost_of_puzzle,
                   as_number(generators.weight("puzzle")) / as_number(generators.total()));
}

// Returns how much the sum of the kept scores has risen of late, for each unit of work.
double recent_gain(const RunState& state, const LoopInputs& kind) {
  const std::vector<RoomBatchStatistics>& history = state.result.history;
  if (history.size() <= batches_of_gain) return 0;
  const auto recent = std::span(history).last(batches_of_gain + 1);
  double rooms = 0;
  for (const RoomBatchStatistics& record : recent.subspan(1)) rooms += record.rooms;
  const double rise = std::max(0.0, recent.back().kept_engagement - recent.front().kept_engagement);
  return ratio(rise * kind.settings.pool.keep, rooms * cost_of_room(kind.starting));
}

bool is_short_of_rooms(const RunState& state, const RunSettings& settings) {
  return !state.result.history.empty() &&
         std::ranges::count(state.pool, true, &CandidateRoom::on_target) < settings.pool.keep;
}

// A small share of a batch can fail by chance, so it is tried again at a fair size.
void run_share(RunState& state, const LoopInputs& kind, int rooms) {
  const int fair_size = std::min(fair_trial, kind.settings.batch_size);
  state.has_given_up =
      !run_batch(state, kind, rooms) && (rooms >= fair_size || !run_batch(state, kind, fair_size));
}

}  // namespace

std::vector<int> share_batch(std::span<const RunState> states,
                             const std::vector<LoopInputs>& kinds) {
  std::vector<double> gains;
  double cheapest = cost_of_puzzle;
  for (size_t i = 0; i < kinds.size(); ++i) {
    gains.push_back(kinds[i].settings.feedback.enabled ? recent_gain(states[i], kinds[i]) : 0);
    cheapest = std::min(cheapest, cost_of_room(kinds[i].starting));
  }
  RunningStatistics usual_gain;
  for (const double gain : gains) usual_gain.add(gain);
  std::vector<Weight> claims;
  for (size_t i = 0; i < kinds.size(); ++i) {
    const RunSettings& settings = kinds[i].settings;
    double tilt = usual_gain.mean > 0 ? gains[i] / usual_gain.mean : 1;
    if (settings.feedback.enabled && is_short_of_rooms(states[i], settings)) tilt = most_tilt;
    claims.push_back(states[i].is_done(settings)
                         ? 0
                         : quantize(settings.pool.keep * std::clamp(tilt, least_tilt, most_tilt)));
  }
  const int batch_size = kinds[0].settings.batch_size;
  std::vector<int> rooms = apportion(claims, batch_size);
  for (size_t i = 0; i < kinds.size(); ++i) {
    const RunSettings& settings = kinds[i].settings;
    const int to_fill_quota = std::min(rooms[i], 1 + 3 * settings.pool.keep / settings.batches);
    const auto affordable =
        static_cast<int>(rooms[i] * (cheapest / cost_of_room(kinds[i].starting)));
    rooms[i] = claims[i] == 0 ? 0 : std::max({1, to_fill_quota, affordable});
  }
  return rooms;
}

void run_batches(std::span<RunState> states, const std::vector<LoopInputs>& kinds,
                 const std::function<void()>& after_each) {
  const auto for_each_kind = [&](auto work) { tbb::parallel_for(size_t{0}, kinds.size(), work); };
  const auto is_unfinished = [&] {
    return !std::ranges::equal(states, kinds, [](const RunState& state, const LoopInputs& kind) {
      return state.is_done(kind.settings);
    });
  };
  for_each_kind([&](size_t i) {
    const GeneratorSettings& generator = kinds[i].generator.settings();
    drop_unfit_rooms(states[i], generator.constraints.border, generator.proof_budget,
                     kinds[i].settings);
  });
  size_t batches_done = 0;
  for (const RunState& state : states)
    batches_done = std::max(batches_done, state.result.history.size());
  ProgressStage stage("batches", kinds[0].settings.batches - static_cast<int64_t>(batches_done),
                      StageExtent::in_turn);
  for (; is_unfinished(); stage.advance()) {
    const std::vector<int> rooms = share_batch(states, kinds);
    for_each_kind([&](size_t i) {
      if (rooms[i] > 0) run_share(states[i], kinds[i], rooms[i]);
    });
    if (!std::ranges::all_of(states, &RunState::has_given_up)) after_each();
  }
  for_each_kind([&](size_t i) { try_idle_generators(states[i], kinds[i]); });
}

}  // namespace roomsmith
