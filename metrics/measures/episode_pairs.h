#pragma once

#include <vector>

#include "metrics/measures/episode.h"

namespace roomsmith {

// Sums over pairs of episodes that share an entrance.
struct EpisodePairSums {
  double pairs = 0;
  double other_ways = 0;   // pairs that passed an obstacle on different sides
  double mixed_pairs = 0;  // pairs of two different personas
  double distance = 0;     // over the mixed pairs: the share of their tiles that only one visited

  void add(const EpisodePairSums& other, double weight) {
    pairs += weight * other.pairs;
    other_ways += weight * other.other_ways;
    mixed_pairs += weight * other.mixed_pairs;
    distance += weight * other.distance;
  }
};

// Returns, for each episode, the sums over the pairs that include it.
std::vector<EpisodePairSums> compare_episodes(const std::vector<EpisodeRecorder>& episodes,
                                              const Room& room);

}  // namespace roomsmith
