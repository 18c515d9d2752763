// The learned update moves log weights toward what the best rooms of a batch were made with.
//
// An entry gains when the best rooms drew it more often than the rest. The terrain and contents
// tables set densities, which vary too little on their own, so each room is also made from a
// jittered copy of them, and the update follows the best rooms' jitter.
#pragma once

#include <vector>

#include "feedback/settings.h"

namespace roomsmith {

struct LearningSample {
  bool is_elite = false;
  WeightTables jittered;  // the density tables that the room was made from
  DrawCounts draws;
};

// By tile: the log of its count in the kept rooms over its count in the batch's fresh ones.
using TileSurplus = std::map<std::string, double>;

// The density tables, each weight times a log-normal factor.
WeightTables jitter(const WeightTables& tables, double spread, Random& random);

// Keeps each table's total, and leaves zeros at zero. The step shrinks with the share of
// `batch_size` that the trials are, as they say less.
void learn(WeightTables& tables, const WeightTables& starting,
           const std::vector<LearningSample>& trials, const TileSurplus& surplus, int batch_size,
           const LearnSettings& settings);

}  // namespace roomsmith
