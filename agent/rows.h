#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "agent/kernels.h"

namespace roomsmith {

// A batch of network inputs. A row lists only the inputs that are not zero, which is few of them.
class Rows {
 public:
  // Allocates for this many rows, with at most `most_features` set in each.
  Rows(int most_rows, int most_features)
      : features_(static_cast<size_t>(most_rows) * most_features + 1), starts_(most_rows + 1) {}

  int count() const { return count_; }
  void clear() { count_ = filled_ = 0; }

  // No branch: a zero is written and then written over.
  void set(int input, float value = 1) {
    features_[filled_] = {input, value};
    filled_ += value != 0 ? 1 : 0;
  }
  void end_row() { starts_[++count_] = filled_; }
  void add_row(std::span<const Feature> row) {
    std::ranges::copy(row, features_.begin() + filled_);
    filled_ += static_cast<int>(row.size());
    end_row();
  }

  std::span<const Feature> operator[](int row) const {
    return {&features_[starts_[row]], static_cast<size_t>(starts_[row + 1] - starts_[row])};
  }
  SparseBatch batch() const { return {features_.data(), starts_.data(), count_}; }

 private:
  std::vector<Feature> features_;
  std::vector<int> starts_;
  int count_ = 0;
  int filled_ = 0;
};

}  // namespace roomsmith
