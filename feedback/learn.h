// The learned update moves log weights toward what the best rooms of a batch were made with.
//
// An entry gains when the best rooms drew it more often than the rest. The terrain and contents
// tables set densities, which vary too little on their own, so each room is also made from a
// jittered copy of them, and the update follows the best rooms' jitter.
#pragma once

#include <vector>

#include "feedback/settings.h"

namespace roomsmith {

struct Trial {
  bool is_elite = false;
  Tables jittered;  // the density tables that the room was made from
  Draws draws;
};

// By tile: the log of its count in the kept rooms over its count in the batch's fresh ones.
using Surplus = std::map<std::string, double>;

// The density tables, each weight times a log-normal factor.
Tables jitter(const Tables& tables, double spread, Random& random);

// Keeps each table's total, and leaves zeros at zero. The step shrinks with the share of
// `batch_size` that the trials are, as they say less.
void learn(Tables& tables, const Tables& starting, const std::vector<Trial>& trials,
           const Surplus& surplus, int batch_size, const LearnSettings& settings);

}  // namespace roomsmith
