#include "sim/platformer/routes/jump_envelope.h"

#include <algorithm>

namespace roomsmith::platformer {
namespace {

std::vector<int> arc(const Physics& physics, int speed, int lowest) {
  std::vector<int> heights{0};
  for (; heights.back() >= lowest; speed = std::max(speed - physics.gravity, -physics.fall_speed))
    heights.push_back(heights.back() + speed);
  return heights;
}

}  // namespace

JumpEnvelope::JumpEnvelope(const Physics& physics, int launch_speed, int depth)
    : physics_(&physics) {
  const int lowest = -(depth + 2) * Physics::tile;
  const std::vector<int> first =
      arc(physics, launch_speed, lowest - physics.rise_from(physics.air_jump_speed));
  ceiling_ = first;
  if (physics.air_jump_speed > 0) {
    const std::vector<int> second =
        arc(physics, physics.air_jump_speed, lowest - physics.rise_from(launch_speed));
    ceiling_.resize(first.size() + second.size(), lowest);
    for (size_t i = 0; i < first.size(); ++i) {
      for (size_t j = 0; j < second.size(); ++j)
        ceiling_[i + j] = std::max(ceiling_[i + j], first[i] + second[j]);
    }
  }
  for (size_t step = ceiling_.size() - 1; step-- > 0;)
    ceiling_[step] = std::max(ceiling_[step], ceiling_[step + 1]);
}

int JumpEnvelope::gap(int height) const {
  // In each step the player moves sideways before falling, so one more step counts after the last
  // one that is high enough.
  const auto steps = static_cast<int>(
      std::ranges::partition_point(ceiling_, [&](int highest) { return highest >= height; }) -
      ceiling_.begin());
  return steps == 0 ? -1 : steps * physics_->run_speed + physics_->width;
}

}  // namespace roomsmith::platformer
