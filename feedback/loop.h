// The batch loop: generate, playtest, keep, reweight.
#pragma once

#include <functional>
#include <vector>

#include "feedback/pool.h"
#include "feedback/rules.h"
#include "generator/generator.h"
#include "metrics/playtest.h"

namespace roomsmith {

struct ScoreDistribution {
  double mean = 0;
  double p25 = 0;
  double p50 = 0;
  double p75 = 0;
  double p90 = 0;
  double deviation = 0;
};

inline constexpr std::array spread_parts{&ScoreDistribution::mean, &ScoreDistribution::p25,
                                         &ScoreDistribution::p50,  &ScoreDistribution::p75,
                                         &ScoreDistribution::p90,  &ScoreDistribution::deviation};

ScoreDistribution spread_of(std::vector<double> values);

struct BatchRecord {
  int batch = 0;  // from 0
  int rooms = 0;
  int mutants = 0;
  int on_target = 0;
  ScoreDistribution engagement;
  ScoreDistribution fresh_engagement;  // without the mutants: what the tables alone make
  std::vector<double> means;           // likewise, in the order of `variable_names`
  std::vector<double> deviations;      // likewise
  WeightTables tables;                 // that the batch was made from
  std::vector<RuleFiring> firings;
  double kept_engagement = 0;  // the mean of the pool's best rooms that are on target
  bool keeps_none = false;     // there are none, and that mean is 0
};

// How a generator fared when it alone was asked for a few rooms.
struct GeneratorTrial {
  static constexpr int rooms = 4;

  int made = 0;
  RejectionCounts rejections;
};

struct RunResult {
  std::vector<CandidateRoom> kept;  // best first
  WeightTables tables;
  std::vector<BatchRecord> history;
  RejectionCounts rejections;
  int64_t rooms_made = 0;
  int64_t like_existing = 0;  // passed over for that
  int off_target = 0;         // would have been kept but for that
  ArchiveMap archive;
  // Those with a weight that have made no fresh room. Each is tried alone after the last batch.
  std::map<std::string, GeneratorTrial> idle_generators;
  int islands = 0;  // that it was merged from
};

// A run between two batches. With the settings, it decides all that follows.
struct RunState {
  RunResult result;  // with nothing kept yet
  std::vector<CandidateRoom> pool = {};
  EliteArchive::State archive = {};
  bool has_given_up = false;  // a whole batch gave no room
  // Good rooms that a cap keeps out of the pool in favor of poor ones. Nothing is bred from them,
  // and they take those places when the run ends.
  std::vector<CandidateRoom> reserve = {};

  static RunState at_start(const WeightTables& tables, const RunSettings& settings);
  bool is_done(const RunSettings& settings) const {
    return has_given_up || std::ssize(result.history) >= settings.batches;
  }
};

// Rooms that another job has left need not meet this one's rules. Drops those that are too like the
// existing rooms, and those that are not proved under its game.
void drop_unfit_rooms(RunState& state, int border, int64_t proof_budget,
                      const RunSettings& settings);

// Runs the batches that are left. `starting` are the tables of the config. A pool that the state
// holds before its first batch is played afresh.
void run_batches(RunState& state, const Generator& generator, const WeightTables& starting,
                 const PlaytestSettings& playtest, const RunSettings& settings,
                 const std::function<void()>& after_each);

// Plays the pool once more, and keeps the best of it. `border` is left out when rooms are compared.
RunResult conclude_run(RunState state, int border, const PlaytestSettings& playtest,
                       const RunSettings& settings);

// Both, from the start.
RunResult run_loop(const Generator& generator, const WeightTables& tables,
                   const PlaytestSettings& playtest, const RunSettings& settings);

}  // namespace roomsmith
