#pragma once

#include <span>

#include "feedback/loop.h"

// Runs of one config on seeds of their own, on any number of machines.
namespace roomsmith {

// Island `count` is island 0, so that a scheduler may number its jobs from 0 or from 1.
struct Shard {
  static constexpr int most = 10'000;

  int number = 0;
  int count = 0;  // 0 for a run that is no island

  int index() const { return count == 0 ? 0 : number % count; }
  Seed seed_from(Seed seed) const {
    return count == 0 ? seed : derive(derive(seed, "island"), index());
  }
};

// What a checkpoint belongs to.
struct JobIdentity {
  std::string config;                         // resolved, as JSON
  std::map<std::string, std::string> inputs;  // by config key: a hash of what its files held
  Shard shard = {};
};

// One pool, the mean of the tables, and a history of sums and means. The islands have finished, and
// are in order of their index.
RunState merge_islands(std::span<const RunState> islands, const RunSettings& settings);

// A new run that starts from the tables and the pool of an earlier one. That pool is part of the
// job's identity, so a stopped job resumes only as long as it is chosen in the same way.
RunState next_round(const RunState& earlier, int border, const RunSettings& settings);

// A weight that the user has changed since an earlier run wins over what that run learned. Rooms
// of a generator, symmetry or tile that now has no weight leave its pool.
void apply_new_weights(RunState& earlier, const WeightTables& configured_then,
                       const WeightTables& configured_now);

}  // namespace roomsmith
