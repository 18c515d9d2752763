#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "agent/network/kernels.h"

namespace roomsmith {

// Writes one row without branching: an unwanted feature is written too, and the next one overwrites
// it.
struct ObservationWriter {
  SparseInputEntry* next;

  void set_if(bool wanted, int input, float value = 1) {
    *next = {input, value};
    next += wanted ? 1 : 0;
  }
  void set(int input, float value) { set_if(value != 0, input, value); }
};

// A batch of network inputs. Few inputs are nonzero, so a row lists only those.
class ObservationBatch {
 public:
  // Allocates for this many rows, with at most `most_features` set in each.
  ObservationBatch(int most_rows, int most_features)
      : features_(static_cast<size_t>(most_rows) * most_features + 1), starts_(most_rows + 1) {}

  int count() const { return count_; }
  void clear() { count_ = 0; }

  ObservationWriter begin_row() { return {&features_[starts_[count_]]}; }
  void end_row(ObservationWriter row) {
    starts_[++count_] = static_cast<int>(row.next - features_.data());
  }
  void add_row(std::span<const SparseInputEntry> row) {
    end_row({std::ranges::copy(row, begin_row().next).out});
  }

  std::span<const SparseInputEntry> operator[](int row) const {
    return {&features_[starts_[row]], static_cast<size_t>(starts_[row + 1] - starts_[row])};
  }
  SparseBatch batch() const { return {features_.data(), starts_.data(), count_}; }

 private:
  std::vector<SparseInputEntry> features_;
  std::vector<int> starts_;
  int count_ = 0;
};

}  // namespace roomsmith
