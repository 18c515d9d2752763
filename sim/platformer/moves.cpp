#include "sim/platformer/moves.h"

#include <utility>

namespace roomsmith::platformer {
namespace {

constexpr int wall_reach = tile / 8;

// Whether the test holds for a cell that is within reach on one side of the body.
template <class Test>
bool has_beside(const Level& level, const State& state, int way, Test test) {
  const int edge = way > 0 ? state.at.x + level.physics.width - 1 : state.at.x;
  const int x = cell_at(edge + way * wall_reach);
  if (x == cell_at(edge)) return false;
  for (int y = cell_at(state.at.y - level.physics.height); y <= cell_at(state.at.y - 1); ++y) {
    if (test(level.wrapped({x, y}))) return true;
  }
  return false;
}

bool has_wall(const Level& level, const State& state, int way) {
  return has_beside(level, state, way, [&](Cell cell) {
    const uint8_t traits = level.traits_at(cell.x, cell.y);
    return (traits & blocks) != 0 &&
           ((traits & (gated | brittle)) == 0 || is_live(level, state, cell));
  });
}

class MoveStep {
 public:
  MoveStep(const Level& level, State& state, Action action, StepEvents& events)
      : level_(level),
        physics_(level.physics),
        state_(state),
        action_(action),
        heading_(heading_of(action)),
        events_(events) {}

  void take() {
    const bool holds_jump = action_[1] == jump_button;
    const bool presses = holds_jump && !state_.holds_jump;
    const bool wants_jump = presses || state_.buffered_steps > 0;
    state_.holds_jump = holds_jump;
    state_.buffered_steps =
        presses ? physics_.buffer_steps : std::max(0, state_.buffered_steps - 1);
    if (level_.has_bricks && physics_.wall_jump_speed > 0) notice_broken_walls();
    if (dash()) return;
    if (state_.push_steps > 0) {
      --state_.push_steps;
    } else {
      state_.speed.x = sideways_speed(physics_, state_.speed.x, action_);
    }
    if ((wants_jump && jump()) || climb()) return;
    state_.coyote_steps =
        state_.is_grounded() ? physics_.coyote_steps : std::max(0, state_.coyote_steps - 1);
    const int speed = state_.support == on_ladder ? 0 : state_.speed.y;
    state_.speed.y = falling_speed(physics_, speed, state_.can_cut && !holds_jump);
    if (!state_.is_grounded() && heading_.x != 0 && state_.speed.y > physics_.wall_slide_speed &&
        wall_beside(level_, state_, heading_.x) == heading_.x)
      state_.speed.y = physics_.wall_slide_speed;
    state_.support = on_nothing;
  }

 private:
  // Each of these returns whether it has decided the step.
  bool dash() {
    if (state_.dash_steps > 0 && --state_.dash_steps == 0) {
      state_.speed = {headings[std::exchange(state_.dash_move, still)].x * physics_.run_speed, 0};
      return false;
    }
    const Cell aim{heading_.x, physics_.dashes_any_way ? heading_.y : 0};
    if (action_[1] == dash_button && state_.can_dash && !state_.is_grounded() && aim != Cell{}) {
      state_.dash_move = move_toward(aim);
      state_.dash_steps = physics_.dash_steps;
      state_.can_dash = state_.can_cut = false;
      state_.push_steps = state_.coyote_steps = 0;
      events_.dashed = true;
    }
    if (state_.dash_steps == 0) return false;
    const Cell way = headings[state_.dash_move];
    state_.speed =
        way * (way.x != 0 && way.y != 0 ? physics_.diagonal_dash_speed() : physics_.dash_speed);
    return true;
  }

  bool jump() {
    if (state_.is_grounded() || state_.coyote_steps > 0) {
      state_.speed.y = -physics_.jump_speed;
    } else if (const int wall = wall_beside(level_, state_, heading_.x < 0 ? -1 : 1); wall != 0) {
      state_.speed = {-wall * physics_.run_speed, -physics_.wall_jump_speed};
      state_.push_steps = std::max(0, physics_.wall_push_steps - 1);
    } else if (std::exchange(state_.can_air_jump, false)) {
      state_.speed.y = -physics_.air_jump_speed;
    } else {
      return false;
    }
    state_.coyote_steps = state_.buffered_steps = 0;
    state_.can_cut = physics_.variable_jump;
    state_.support = on_nothing;
    return events_.jumped = true;
  }

  bool climb() {
    if (state_.support == on_ladder) {
      if (heading_.y == 0 && heading_.x != 0) return false;
    } else if (heading_.y != 0 && can_grab_ladder(level_, state_, heading_.y)) {
      state_.at.x = cell_at(state_.at.x + physics_.width / 2) * tile + (tile - physics_.width) / 2;
      state_.support = on_ladder;
      state_.can_cut = false;
      end_flight(physics_, state_);
    } else {
      return false;
    }
    state_.speed = {0, heading_.y * physics_.climb_speed};
    return true;
  }

  void notice_broken_walls() {
    const auto is_broken = [&](Cell cell) {
      return level_.is_brick(cell) && !is_live(level_, state_, cell);
    };
    events_.met_broken_brick |=
        !state_.is_grounded() &&
        (has_beside(level_, state_, -1, is_broken) || has_beside(level_, state_, 1, is_broken));
  }

  const Level& level_;
  const Physics& physics_;
  State& state_;
  Action action_;
  Cell heading_;
  StepEvents& events_;
};

}  // namespace

int wall_beside(const Level& level, const State& state, int preferred) {
  if (level.physics.wall_jump_speed == 0) return 0;
  if (has_wall(level, state, preferred)) return preferred;
  return has_wall(level, state, -preferred) ? -preferred : 0;
}

bool can_grab_ladder(const Level& level, const State& state, int way) {
  return level.has_ladders && state.speed.y >= 0 && state.dash_steps == 0 &&
         level.is_ladder({cell_at(state.at.x + level.physics.width / 2),
                          cell_at(way < 0 ? state.at.y - 1 : state.at.y)});
}

bool can_jump(const Level& level, const State& state) {
  return !state.holds_jump && state.dash_steps <= 1 &&
         (state.is_grounded() || state.coyote_steps > 0 || state.can_air_jump ||
          wall_beside(level, state) != 0);
}

std::span<const Action> further_actions(const Level& level, const State& state) {
  const bool climbs = state.support == on_ladder || can_grab_ladder(level, state, -1) ||
                      can_grab_ladder(level, state, 1);
  const bool dashes = state.can_dash && !state.is_grounded();
  const size_t count = !dashes ? 2 : level.physics.dashes_any_way ? climbs_and_dashes.size() : 4;
  return std::span(climbs_and_dashes).first(count).subspan(climbs ? 0 : 2);
}

void use_moves(const Level& level, State& state, Action action, StepEvents& events) {
  MoveStep(level, state, action, events).take();
}

}  // namespace roomsmith::platformer
