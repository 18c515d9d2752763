#include "sim/platformer/routes/maneuvers.h"

#include <vector>

namespace roomsmith::platformer {
namespace {

constexpr int steps_of_a_hop = 2;
constexpr int most_flight_steps = 8 * Physics::steps_a_second;
constexpr int longest_walk = tile * 3 / 2;

void add_steered_flights(Takeoff takeoff, std::vector<Maneuver>& list) {
  using enum FlightMoment;
  list.push_back({takeoff, 0});
  for (const int way : {1, -1}) {
    list.push_back({takeoff, way});
    for (const FlightMoment moment : {fallen, falling, apex, rising})
      list.push_back({takeoff, way, moment, 0});
    for (const FlightMoment moment : {rising, apex, falling}) {
      list.push_back({takeoff, 0, moment, way});
      list.push_back({takeoff, way, moment, -way});
    }
  }
}

void add_air_jumps(Takeoff takeoff, std::vector<Maneuver>& list) {
  using enum FlightMoment;
  for (const int way : {1, -1, 0}) {
    list.push_back({takeoff, way, now, way, AirMove::jump});
    for (const int later : {1, -1, 0}) list.push_back({takeoff, way, apex, later, AirMove::jump});
    if (way == 0) continue;
    for (const int later : {way, 0}) list.push_back({takeoff, way, fallen, later, AirMove::jump});
  }
}

void add_dashes(Takeoff takeoff, std::vector<Maneuver>& list) {
  using enum FlightMoment;
  const auto add = [&](int way, FlightMoment moment, Cell dash, int later) {
    list.push_back({takeoff, way, moment, later, AirMove::dash, move_toward(dash)});
  };
  for (const int way : {1, -1}) {
    for (const int later : {way, 0}) {
      for (const FlightMoment moment : {apex, fallen}) {
        for (const Cell dash : {Cell{way, 0}, Cell{way, -1}, Cell{0, -1}})
          add(way, moment, dash, later);
      }
      add(way, rising, {way, 0}, later);
      for (const int down : {0, -1, 1}) add(way, now, {way, down}, later);
    }
    for (const int down : {0, -1}) {
      add(way, apex, {-way, down}, -way);
      add(0, apex, {way, down}, way);
    }
    add(0, apex, {0, -1}, way);
    add(0, now, {0, -1}, way);
    for (const Cell dash : {Cell{way, 0}, Cell{way, -1}})
      list.push_back({takeoff, way, apex, way, AirMove::jump_then_dash, move_toward(dash)});
  }
  add(0, apex, {0, -1}, 0);
  add(0, now, {0, -1}, 0);
}

std::vector<Maneuver> list_maneuvers() {
  std::vector<Maneuver> list;
  for (const Takeoff takeoff : {Takeoff::none, Takeoff::jump}) add_steered_flights(takeoff, list);
  for (const int way : {1, -1}) {
    list.push_back({Takeoff::hop, way});
    list.push_back({Takeoff::hop, way, FlightMoment::apex, 0});
    list.push_back(
        {Takeoff::hop, way, FlightMoment::apex, way, AirMove::dash, move_toward({way, 0})});
  }
  for (const Takeoff takeoff : {Takeoff::none, Takeoff::jump}) add_air_jumps(takeoff, list);
  for (const Takeoff takeoff : {Takeoff::none, Takeoff::jump}) add_dashes(takeoff, list);
  return list;
}

bool has_come(FlightMoment moment, const Physics& physics, const State& state) {
  if (state.is_grounded() || moment == FlightMoment::never || state.dash_steps > 1) return false;
  const int jump = physics.jump_speed;
  const std::array speeds{INT32_MIN, -jump / 2, -physics.gravity, jump / 3,
                          jump - 2 * physics.gravity};
  return state.speed.y >= std::min(speeds[static_cast<size_t>(moment)], physics.fall_speed);
}

}  // namespace

std::span<const Maneuver> all_maneuvers() {
  static const std::vector<Maneuver> list = list_maneuvers();
  return list;
}

ManeuverFilter::ManeuverFilter(const Level& level, const State& state)
    : physics_(level.physics),
      state_(state),
      can_jump_(can_jump(level, state)),
      can_cut_jump_short_(state.holds_jump && state.can_cut && state.speed.y < 0) {
  is_in_air_without_jumping_.fill(!state.is_grounded());
  for (const int way : {-1, 1}) {
    const int middle = state.at.x + physics_.width / 2;
    const auto has_ground = [&](int ahead) {
      return (level.traits_at(cell_at(middle + way * ahead), cell_at(state.at.y)) & supports) != 0;
    };
    is_in_air_without_jumping_[still + way] |= !has_ground(tile / 2) || !has_ground(tile);
  }
}

bool ManeuverFilter::operator()(const Maneuver& maneuver) const {
  const AirMove air_move = maneuver.air_move;
  if ((air_move == AirMove::jump || air_move == AirMove::jump_then_dash) && !state_.can_air_jump)
    return false;
  if (air_move >= AirMove::dash &&
      (!state_.can_dash || (headings[maneuver.dash].y != 0 && !physics_.dashes_any_way)))
    return false;
  const bool is_now = maneuver.moment == FlightMoment::now;
  if (maneuver.takeoff != Takeoff::none && can_jump_)
    return !is_now && (maneuver.takeoff == Takeoff::jump || physics_.variable_jump);
  if (is_now) return maneuver.takeoff == Takeoff::none && !state_.is_grounded();
  if (maneuver.takeoff == Takeoff::hop || has_come(maneuver.moment, physics_, state_)) return false;
  if (maneuver.takeoff == Takeoff::jump) return can_cut_jump_short_;
  // Letting go of a jump is tried only with even steering.
  if (can_cut_jump_short_) return maneuver.moment == FlightMoment::never;
  return is_in_air_without_jumping_[still + maneuver.way] &&
         !(state_.is_grounded() && maneuver.moment == FlightMoment::rising);
}

Action Flight::next_action() {
  const Physics& physics = level_.physics;
  const Action dash{maneuver_.dash, dash_button};
  const bool takes_off = steps_ == 0 && maneuver_.takeoff != Takeoff::none && !state_.holds_jump;
  if (takes_off) return steering(maneuver_.way, jump_button);
  if (!has_turned_ && has_come(maneuver_.moment, physics, state_)) {
    const bool jumps =
        maneuver_.air_move == AirMove::jump || maneuver_.air_move == AirMove::jump_then_dash;
    if (jumps && state_.holds_jump) return steering(maneuver_.way);
    has_turned_ = true;
    if (jumps) return steering(maneuver_.later_way, jump_button);
    if (maneuver_.air_move == AirMove::dash) return dash;
  }
  if (has_turned_ && !has_dashed_ && maneuver_.air_move == AirMove::jump_then_dash &&
      has_come(FlightMoment::apex, physics, state_)) {
    has_dashed_ = true;
    return dash;
  }
  const bool holds = state_.holds_jump && state_.speed.y < -physics.gravity &&
                     (has_turned_ || maneuver_.takeoff == Takeoff::jump ||
                      (maneuver_.takeoff == Takeoff::hop && steps_ < steps_of_a_hop));
  return steering(has_turned_ ? maneuver_.later_way : maneuver_.way,
                  holds ? jump_button : no_button);
}

bool Flight::step() {
  if (is_over_) return false;
  const Cell before = state_.at;
  const bool was_falling = state_.speed.y >= 0;
  action_ = next_action();
  events_ = PlatformerRules::step(level_, state_, action_);
  ++steps_;
  was_launched_ = events_.kills > 0 ||
                  (was_falling && state_.speed.y < 0 && !events_.jumped && state_.dash_steps == 0);
  has_flown_ = has_flown_ || !state_.is_grounded() || events_.jumped;
  const bool has_walked = state_.at == before || std::abs(state_.at.x - first_x_) >= longest_walk;
  is_over_ = state_.status != PlayStatus::playing || was_launched_ || events_.teleported ||
             steps_ == most_flight_steps || (has_flown_ ? state_.is_grounded() : has_walked) ||
             slides_down_wall(level_, state_, action_);
  return true;
}

}  // namespace roomsmith::platformer
