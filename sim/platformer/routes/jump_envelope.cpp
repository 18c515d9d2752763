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

// The highest that a flight can be at each step, if it may switch from one arc to the next at any
// moment.
std::vector<int> joined(const std::vector<int>& first, const std::vector<int>& second, int lowest) {
  std::vector<int> heights(first.size() + second.size(), lowest);
  for (size_t i = 0; i < first.size(); ++i) {
    for (size_t j = 0; j < second.size(); ++j)
      heights[i + j] = std::max(heights[i + j], first[i] + second[j]);
  }
  return heights;
}

std::vector<int> highest_from_then_on(std::vector<int> heights) {
  for (size_t step = heights.size() - 1; step-- > 0;)
    heights[step] = std::max(heights[step], heights[step + 1]);
  return heights;
}

}  // namespace

JumpEnvelope::JumpEnvelope(const Physics& physics, int launch_speed, int depth)
    : physics_(&physics) {
  const int lowest = -(depth + 2) * Physics::tile - physics.dash_rise();
  const int first_rise = physics.rise_from(launch_speed);
  const int second_rise = physics.rise_from(physics.air_jump_speed);
  std::vector<int> heights = arc(physics, launch_speed, lowest - second_rise);
  if (physics.air_jump_speed > 0)
    heights = joined(heights, arc(physics, physics.air_jump_speed, lowest - first_rise), lowest);
  const auto drop = [&] { return arc(physics, 0, lowest - first_rise - second_rise); };
  if (physics.coyote_steps > 0) {
    std::vector<int> late = drop();
    late.resize(std::min<size_t>(late.size(), physics.coyote_steps + 1));
    heights = joined(late, heights, lowest);
  }
  if (physics.dash_speed == 0) {
    flights_.push_back({highest_from_then_on(std::move(heights)), {}});
    return;
  }
  // After a dash the player falls as if from rest.
  heights = highest_from_then_on(joined(heights, drop(), lowest));
  const int straight = physics.dash_speed * physics.dash_steps;
  const int diagonal = physics.diagonal_dash_speed() * physics.dash_steps;
  flights_.push_back({heights, {straight, 0}});
  if (physics.dashes_any_way)
    flights_.insert(flights_.end(), {{heights, {diagonal, diagonal}}, {heights, {0, straight}}});
}

int JumpEnvelope::gap(int height) const {
  int widest = -1;
  for (const Flights& flights : flights_) {
    // In each step the player moves sideways before falling, so one more step counts after the last
    // one that is high enough.
    const auto is_high_enough = [&](int highest) { return highest + flights.dash.y >= height; };
    const auto steps = static_cast<int>(
        std::ranges::partition_point(flights.ceiling, is_high_enough) - flights.ceiling.begin());
    if (steps > 0)
      widest = std::max(widest, steps * physics_->run_speed + flights.dash.x + physics_->width);
  }
  return widest;
}

}  // namespace roomsmith::platformer
