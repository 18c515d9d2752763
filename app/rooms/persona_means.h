#pragma once

#include "metrics/engagement.h"

namespace roomsmith::app {

// Averages each persona's measures over many rooms.
class PersonaMeans {
 public:
  explicit PersonaMeans(std::vector<Persona> personas)
      : personas_(std::move(personas)), sums_(personas_.size()) {}

  void add(const PlaytestResult& playtest) {
    for (size_t i = 0; i < sums_.size(); ++i) sums_[i].add(playtest.personas[i], 1);
    ++rooms_;
  }

  const std::vector<Persona>& personas() const { return personas_; }
  int64_t rooms() const { return rooms_; }
  double mean(size_t persona, Measure measure) const {
    return ratio(sums_[persona][measure], static_cast<double>(rooms_));
  }

 private:
  std::vector<Persona> personas_;
  std::vector<MeasureValues> sums_;
  int64_t rooms_ = 0;
};

}  // namespace roomsmith::app
