#pragma once

#include <span>

#include "feedback/loop.h"

// Islands are runs of one config, each with its own seed, on any number of machines.
namespace roomsmith {

// Says which island a run is. Number `count` means island 0, so that a scheduler may number its
// jobs from 0 or from 1.
struct ShardNumber {
  static constexpr int most = 10'000;

  int number = 0;
  int count = 0;  // 0 for a run that is not an island

  int index() const { return count == 0 ? 0 : number % count; }
  Seed seed_from(Seed seed) const {
    return count == 0 ? seed : derive(derive(seed, "island"), index());
  }
};

// Identifies the job that a checkpoint belongs to.
struct JobIdentity {
  std::string config;                         // resolved, as JSON
  std::map<std::string, std::string> inputs;  // by config key: a hash of its files' contents
  ShardNumber shard = {};
  bool has_judge = false;  // its command is not stored, since no file may name one
};

// Joins the islands' pools, averages their tables, and combines their histories into sums and
// means. The islands must have finished, and be in order of their index.
RunState merge_islands(std::span<const RunState> islands, const RunSettings& settings);

// Starts a new run from the tables and the pool of an earlier one. The chosen pool is part of the
// job's identity, so changing how it is chosen keeps stopped jobs from resuming.
RunState next_round(const RunState& earlier, int border, const RunSettings& settings);

// A weight that the user has changed since an earlier run overrides what that run learned. Rooms
// whose generator, symmetry or tiles now have a weight of 0 are removed from its pool.
void apply_new_weights(RunState& earlier, const WeightTables& configured_then,
                       const WeightTables& configured_now);

}  // namespace roomsmith
