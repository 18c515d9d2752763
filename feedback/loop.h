// The batch loop: generate, playtest, keep, reweight.
#pragma once

#include <vector>

#include "feedback/pool.h"
#include "feedback/rules.h"
#include "feedback/tried_rooms.h"
#include "generator/bare_chambers.h"
#include "generator/generator.h"
#include "metrics/playtest.h"

namespace roomsmith {

// Among the reasons for rejected rooms, those that the judge gave begin with this.
constexpr std::string_view judges_rejection = "the judge";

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

ScoreDistribution distribution_of(std::vector<double> values);

struct RoomBatchStatistics {
  int batch = 0;  // from 0
  int rooms = 0;
  int mutants = 0;
  int on_target = 0;
  ScoreDistribution engagement;
  ScoreDistribution fresh_engagement;  // of the rooms that are not mutants
  std::vector<double> means;           // of the same rooms, in the order of `variable_names`
  std::vector<double> deviations;      // of the same rooms, in the same order
  WeightTables tables;                 // the tables that the batch was made from
  std::vector<RuleFiring> firings;
  double kept_engagement = 0;  // the mean over the pool's best rooms that are on target
  bool keeps_none = false;     // there are no such rooms, so that mean is 0
};

// The result of asking one generator alone for a few rooms.
struct GeneratorTrial {
  static constexpr int rooms = 4;

  int made = 0;
  RejectionCounts rejections;
};

struct KeptRoomsAndHistory {
  std::vector<CandidateRoom> kept;  // best first
  WeightTables tables;
  std::vector<RoomBatchStatistics> history;
  RejectionCounts rejections;
  int64_t rooms_made = 0;
  int64_t like_existing = 0;  // rooms dropped for being too like the user's own
  int off_target = 0;         // rooms dropped only for missing a target
  ArchiveRoomCounts archive;
  // The generators that have a weight but have made no fresh room. Each is tried alone after the
  // last batch.
  std::map<std::string, GeneratorTrial> idle_generators;
  int islands = 0;  // how many islands it was merged from
  TriedRoomSample tried = {};
  BareChamberTally bare_chambers = {};  // since the job began or resumed
};

RejectionCounts rejections_by_judge(const KeptRoomsAndHistory& result);

// How one kind did in a run. A run with no kinds has one of these, with an empty name.
struct KindResult {
  std::string name;
  std::string about;
  int quota = 0;
  KeptRoomsAndHistory result;
};

// The state of a run between two batches. With the settings, it determines the rest of the run.
struct RunState {
  KeptRoomsAndHistory result;  // `kept` is still empty
  std::vector<CandidateRoom> pool = {};
  EliteArchive::State archive = {};
  bool has_given_up = false;  // a whole batch gave no room
  // Good rooms that a diversity cap keeps out of the pool in favor of poor ones, and spares for
  // scarce signatures. They are never mutated, and they compete with the pool when the run ends.
  std::vector<CandidateRoom> reserve = {};

  static RunState at_start(const WeightTables& tables, const RunSettings& settings);
  bool is_done(const RunSettings& settings) const {
    return has_given_up || std::ssize(result.history) >= settings.batches;
  }
};

// Rooms inherited from another job may not meet this job's rules. This drops those that are too
// like the existing, included or rejected rooms, and those that are not proved under its game.
void drop_unfit_rooms(RunState& state, int border, int64_t proof_budget,
                      const RunSettings& settings);

// All that the loop needs for one kind of room.
struct LoopInputs {
  const RoomGenerator& generator;
  const WeightTables& starting;  // the config's tables
  const PlaytestSettings& playtest;
  const RunSettings& settings;
  // If set, it is given all the rooms of each batch once they are played, also the rejected ones.
  std::function<void(int batch, std::span<const CandidateRoom>)> on_tried = {};
};

// Makes, plays and learns from `size` rooms, which is at most the settings' batch size. Returns
// false if none could be made, or the judge rejected them all. If the state has a pool before its
// first batch, those rooms are playtested again.
bool run_batch(RunState& state, const LoopInputs& inputs, int size);

// Tries alone each generator that has made no room, to find out why.
void try_idle_generators(RunState& state, const LoopInputs& inputs);

// Playtests the pool once more, and keeps its best rooms. A border of `border` tiles is ignored
// when rooms are compared.
KeptRoomsAndHistory conclude_run(RunState state, int border, PlaytestSettings playtest,
                                 const RunSettings& settings);

// Starts a new run, and calls `run_batches` and then `conclude_run`.
KeptRoomsAndHistory run_loop(const RoomGenerator& generator, const WeightTables& tables,
                             const PlaytestSettings& playtest, const RunSettings& settings);

}  // namespace roomsmith
