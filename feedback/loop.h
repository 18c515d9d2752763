// The batch loop: generate, playtest, keep, reweight.
#pragma once

#include <functional>
#include <vector>

#include "feedback/pool.h"
#include "feedback/rules.h"
#include "generator/generator.h"
#include "metrics/playtest.h"

namespace roomsmith {

struct Spread {
  double mean = 0;
  double p25 = 0;
  double p50 = 0;
  double p75 = 0;
  double p90 = 0;
  double deviation = 0;
};

inline constexpr std::array spread_parts{&Spread::mean, &Spread::p25, &Spread::p50,
                                         &Spread::p75,  &Spread::p90, &Spread::deviation};

Spread spread_of(std::vector<double> values);

struct BatchRecord {
  int batch = 0;  // from 0
  int rooms = 0;
  int mutants = 0;
  int on_target = 0;
  Spread engagement;
  Spread fresh_engagement;         // without the mutants: what the tables alone make
  std::vector<double> means;       // likewise, in the order of `variable_names`
  std::vector<double> deviations;  // likewise
  Tables tables;                   // that the batch was made from
  std::vector<Firing> firings;
  double kept_engagement = 0;  // the mean of the rooms that would be kept now
};

struct RunResult {
  std::vector<Candidate> kept;  // best first
  Tables tables;
  std::vector<BatchRecord> history;
  Rejections rejections;
  int64_t rooms_made = 0;
  int64_t like_existing = 0;  // passed over for that
  int off_target = 0;         // would have been kept but for that
  ArchiveMap archive;
};

// A run between two batches. With the settings, it decides all that follows.
struct RunState {
  RunResult result;  // with nothing kept yet
  std::vector<Candidate> pool = {};
  Archive::State archive = {};
  bool has_given_up = false;  // a whole batch gave no room

  static RunState at_start(const Tables& tables, const RunSettings& settings);
  bool is_done(const RunSettings& settings) const {
    return has_given_up || std::ssize(result.history) >= settings.batches;
  }
};

// Runs the batches that are left. `starting` are the tables of the config. A pool that the state
// holds before its first batch is played afresh.
void run_batches(RunState& state, const Generator& generator, const Tables& starting,
                 const PlaytestSettings& playtest, const RunSettings& settings,
                 const std::function<void()>& after_each);

// Plays the pool once more, and keeps the best of it. `border` is left out when rooms are compared.
RunResult conclude_run(RunState state, int border, const PlaytestSettings& playtest,
                       const RunSettings& settings);

// Both, from the start.
RunResult run_loop(const Generator& generator, const Tables& tables,
                   const PlaytestSettings& playtest, const RunSettings& settings);

}  // namespace roomsmith
