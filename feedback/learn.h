// The learned update moves the log weights toward those that made the best rooms of a batch.
//
// An entry gains weight when the best rooms drew it more often than the other rooms did. The
// terrain and contents tables set densities, which vary too little between rooms to learn from. So
// each room is made from a randomly jittered copy of these tables, and the update also follows the
// jitter of the best rooms.
#pragma once

#include <vector>

#include "feedback/settings.h"

namespace roomsmith {

struct WeightLearningSample {
  bool is_elite = false;
  WeightTables jittered;  // the density tables that the room was made from
  TableDrawCounts draws;
};

// For each tile, the log of its mean count in the kept rooms divided by its mean count in the
// batch's fresh rooms.
using KeptTileLogRatios = std::map<std::string, double>;

// Returns the density tables, with each weight multiplied by a random log-normal factor.
WeightTables jitter(const WeightTables& tables, double spread, Random& random);

// Updates the tables. Each keeps its total, and weights of zero stay zero. The step is smaller when
// there are fewer trials than `batch_size`, because they give less evidence.
void learn(WeightTables& tables, const WeightTables& starting,
           const std::vector<WeightLearningSample>& trials, const KeptTileLogRatios& surplus,
           int batch_size, const WeightLearningSettings& settings);

}  // namespace roomsmith
