#pragma once

#include "agent/environment.h"

namespace roomsmith {

// Gives observations as whole rows of numbers, which is how other learning libraries take them.
class DenseObserver {
 public:
  explicit DenseObserver(const AgentInputOutputLayout& layout)
      : inputs_(layout.inputs), rows_(1, layout.most_features) {}

  size_t inputs() const { return inputs_; }

  // `row` must have room for `inputs()` numbers.
  void observe(BatchEnvironment& environment, int lane, float* row) {
    rows_.clear();
    environment.observe({&lane, 1}, rows_);
    std::fill_n(row, inputs_, 0.0F);
    for (const auto& [input, value] : rows_[0]) row[input] += value;
  }

 private:
  size_t inputs_;
  ObservationBatch rows_;
};

}  // namespace roomsmith
