#include "input/platformer/physics_reader.h"

#include <algorithm>
#include <cmath>

namespace roomsmith::platformer {
namespace {

int fixed(double tiles) {
  return std::max(1, static_cast<int>(std::lround(tiles * Physics::tile)));
}
int a_step(const JsonNode& a_second) { return fixed(a_second.number() / Physics::steps_a_second); }

// Returns the lowest launch speed that reaches this height.
int launch_speed(const JsonNode& height, const Physics& physics) {
  constexpr int fewest_steps = 2;
  constexpr int most_steps = 3 * Physics::steps_a_second;
  int speed = 1;
  while (physics.rise_from(speed) < fixed(height.number())) ++speed;
  const int steps = (speed + physics.gravity - 1) / physics.gravity;
  if (steps >= fewest_steps && steps <= most_steps) return speed;
  throw height.error(
      "is impossible under physics.gravity: the rise would take {:.2f} s, and must take {:.2f} to "
      "3; {} the gravity",
      static_cast<double>(steps) / Physics::steps_a_second,
      static_cast<double>(fewest_steps) / Physics::steps_a_second,
      steps < fewest_steps ? "lower" : "raise");
}

// Any time above 0 lasts for at least one step.
int steps_in(double seconds) {
  return seconds == 0
             ? 0
             : std::max(1, static_cast<int>(std::lround(seconds * Physics::steps_a_second)));
}

// The defaults are here and not in the preset, so that a room stores only the moves that it has.
void read_moves(const JsonNode& node, Physics& physics) {
  const auto speed = [](double a_second) {
    return a_second == 0 ? 0 : fixed(a_second / Physics::steps_a_second);
  };
  physics.climb_speed = speed(node["climb_speed"].number_or(4));
  physics.coyote_steps = steps_in(node["coyote_time"].number_or(0));
  physics.buffer_steps = steps_in(node["jump_buffer"].number_or(0));
  if (node["wall_jump"].flag_or(false)) {
    const JsonNode height = node["wall_jump_height"];
    physics.wall_jump_speed = height.present() ? launch_speed(height, physics) : physics.jump_speed;
  }
  physics.wall_push_steps = steps_in(node["wall_jump_push"].number_or(0.33));
  physics.wall_slide_speed = speed(node["wall_slide_speed"].number_or(3));
  physics.dash_steps = steps_in(node["dash_time"].number_or(0.2));
  if (const double distance = node["dash_distance"].number_or(0); distance > 0)
    physics.dash_speed = fixed(distance / physics.dash_steps);
  const JsonNode directions = node["dash_directions"];
  physics.dashes_any_way = directions.integer_or(8) == 8;
  if (!physics.dashes_any_way && directions.integer() != 2)
    throw directions.error(
        "is {}; give 2 for a dash to the left or the right, or 8 for one any way",
        directions.integer());
  physics.wraps = node["wrap"].flag_or(false);
  physics.breaks_bricks = node["break_bricks"].flag_or(false);
}

}  // namespace

std::shared_ptr<const Physics> read_physics(const JsonNode& node) {
  if (!node.present())
    throw node.error(R"(is missing; start a platformer's config with "extends": "platformer")");
  Physics physics;
  physics.width = fixed(node["player_width"].number());
  physics.height = fixed(node["player_height"].number());
  physics.run_speed = a_step(node["run_speed"]);
  const double steps_to_speed =
      std::max(1.0, node["time_to_speed"].number() * Physics::steps_a_second);
  physics.acceleration = static_cast<int>(std::ceil(physics.run_speed / steps_to_speed));
  physics.gravity =
      fixed(node["gravity"].number() / Physics::steps_a_second / Physics::steps_a_second);
  physics.fall_speed = a_step(node["fall_speed"]);
  physics.jump_speed = launch_speed(node["jump_height"], physics);
  physics.air_jump_speed =
      node["double_jump"].flag() ? launch_speed(node["double_jump_height"], physics) : 0;
  physics.bounce_speed = launch_speed(node["bounce_height"], physics);
  physics.spring_speed = launch_speed(node["spring_height"], physics);
  physics.variable_jump = node["variable_jump"].flag();
  physics.stomp = node["stomp"].flag();
  read_moves(node, physics);
  physics.monster_speed = a_step(node["monster_speed"]);
  physics.monster_range = node["monster_range"].integer();
  physics.platform_speed = a_step(node["platform_speed"]);
  physics.platform_width = node["platform_width"].integer();
  physics.sight = node["sight"].integer();
  physics.definition = node.dump();
  return std::make_shared<Physics>(std::move(physics));
}

}  // namespace roomsmith::platformer
