// A maneuver is a simple rule for the keys during one flight, such as "jump to the right, dash up
// at the top, and then let go". Playing them all shows where a player can get from a place, under
// any physics and with any moves.
#pragma once

#include <span>

#include "sim/platformer/moves.h"

namespace roomsmith::platformer {

// These go by the vertical speed and not by the clock, so the rest of a maneuver is a maneuver too.
// `fallen` is when a full jump is back at the height where it began.
enum class FlightMoment : uint8_t { now, rising, apex, falling, fallen, never };
enum class Takeoff : uint8_t { none, hop, jump };
enum class AirMove : uint8_t { none, jump, dash, jump_then_dash };

struct Maneuver {
  Takeoff takeoff = Takeoff::none;
  int way = 0;                                // the steering at first: -1, 0 or 1
  FlightMoment moment = FlightMoment::never;  // when the air move and the later steering begin
  int later_way = 0;
  AirMove air_move = AirMove::none;
  Move dash = still;
};

// The simpler ones come first.
std::span<const Maneuver> all_maneuvers();

// Tells which maneuvers a player can make from a state, and leaves out those that would only
// repeat another.
class ManeuverFilter {
 public:
  ManeuverFilter(const Level& level, const State& state);
  bool operator()(const Maneuver& maneuver) const;

 private:
  const Physics& physics_;
  const State& state_;
  bool can_jump_;
  bool can_cut_jump_short_;
  std::array<bool, 3> is_in_air_without_jumping_{};  // by Move
};

// Plays one maneuver, a step at a time.
class Flight {
 public:
  Flight(const Level& level, State& state, const Maneuver& maneuver)
      : level_(level),
        state_(state),
        maneuver_(maneuver),
        first_x_(state.at.x),
        has_flown_(!state.is_grounded()) {}

  // Takes a step, or returns false if the flight is over: the player has landed, slides down a
  // wall, has been launched or teleported, or has finished or died.
  bool step();

  Action action() const { return action_; }
  const StepEvents& events() const { return events_; }
  int steps() const { return steps_; }
  bool was_launched() const { return was_launched_; }

 private:
  Action next_action();

  const Level& level_;
  State& state_;
  const Maneuver& maneuver_;
  int first_x_;
  bool has_flown_;
  bool has_turned_ = false;
  bool has_dashed_ = false;
  bool was_launched_ = false;
  bool is_over_ = false;
  int steps_ = 0;
  Action action_ = no_input;
  StepEvents events_;
};

// Whether a player in the air presses against a wall and slides down it.
inline bool slides_down_wall(const Level& level, const State& state, Action action) {
  const int way = heading_of(action).x;
  return level.physics.wall_jump_speed > 0 && !state.is_grounded() && state.speed.y > 0 &&
         way != 0 && state.dash_steps == 0 && wall_beside(level, state, way) == way;
}

}  // namespace roomsmith::platformer
