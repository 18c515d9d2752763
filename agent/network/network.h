#pragma once

#include <tbb/cache_aligned_allocator.h>

#include <vector>

#include "core/random.h"

namespace roomsmith {

// Aligned to cache lines, because a vector load that straddles two of them takes twice as long.
using Floats = std::vector<float, tbb::cache_aligned_allocator<float>>;

// A fully connected network with ReLU between its layers. Each layer's parameters are one row of
// weights for each input, then the biases.
struct Network {
  std::vector<int> widths;  // inputs first, outputs last
  Floats parameters;

  int layers() const { return static_cast<int>(widths.size()) - 1; }
  int outputs() const { return widths.back(); }
  // Where a layer's parameters start; `layers()` gives their total.
  size_t offset(int layer) const;

  // The last layer starts near zero, so that an untrained policy acts at random.
  static Network random(std::vector<int> widths, Seed seed);
};

}  // namespace roomsmith
