#include "agent/platformer/observation.h"

#include <algorithm>

namespace roomsmith::platformer {
namespace {

float in_tiles(int length) { return static_cast<float>(length) / tile; }
float clipped(float value) { return std::clamp(value, -1.5F, 1.5F); }

}  // namespace

void ObservationEncoder::begin(PreparedPlatformerRoom& prepared, const State& state,
                               const Persona& persona, size_t layout_number,
                               bool needs_exact_hints) {
  has_first_layout_ = layout_number == 0;
  route_hints_.begin(prepared, state, persona,
                     prepared.graphs_for(layout_number, needs_exact_hints));
  timing_window_.begin(state);
  risk_ = {};
}

float ObservationEncoder::notice(const State& state, const StepEvents& events, Action action) {
  constexpr float a_tile = 0.08F;
  constexpr float for_the_goal = 2;
  const float nearer = route_hints_.notice(state, events, action);
  const auto& forecasts = route_hints_.forecasts();
  // In the air a wrong key can usually be corrected, so risk is only counted on the ground.
  const auto hurts =
      static_cast<float>(std::ranges::count(forecasts, true, &ActionForecast::is_hurt));
  risk_.of_a_slip = state.is_grounded() ? hurts / basic_actions.size() : 0;
  risk_.of_staying = state.is_grounded() && forecasts[still].is_hurt ? 1 : 0;
  risk_.timing_window = timing_window_.notice(route_hints_.level(), state, events, action);
  const float shaping = a_tile * nearer +
                        (state.status == PlayStatus::finished ? for_the_goal : 0) +
                        (events.paid ? 0.5F : 0);
  if (has_first_layout_) return shaping;
  // The persona's own reward for a new tile only pays for the walk there and back. And a jump that
  // is free would be made for no reason, which says nothing about the room.
  const float curiosity = route_hints_.interest(HintTarget::unvisited);
  const bool has_found_ground = route_hints_.is_somewhere_new() && state.is_grounded();
  return shaping + (has_found_ground ? 1.1F * curiosity * curiosity : 0) -
         (events.jumped ? 0.08F : 0) + (state.status == PlayStatus::finished ? for_the_goal : 0);
}

void ObservationEncoder::observe(const State& state, ObservationWriter& row) const {
  const Level& level = route_hints_.level();
  const Physics& physics = level.physics;
  const Cell here = PlatformerRules::cell(level, state);
  int input = 0;
  for (const Cell cell : CellRect{here, 1, 1}.inset(-radius)) {
    const uint8_t traits = level.traits_at(cell.x, cell.y);
    const bool hurts = cell.y >= level.size.height ||
                       (traits == reacts && level.behavior(level.wrapped(cell)).hurts);
    const bool is_there = (traits & supports) != 0 && ((traits & (gated | brittle)) == 0 ||
                                                       is_live(level, state, level.wrapped(cell)));
    row.set_if(hurts || is_there, input + (hurts ? 2 : (traits & blocks) != 0 ? 0 : 1), 0.5F);
    input += per_cell;
  }
  std::array<ProgressByAction, hint_target_count> progress;
  for (int aim = 0; aim < hint_target_count; ++aim)
    progress[aim] = route_hints_.progress(static_cast<HintTarget>(aim));
  for (size_t action = 0; action < basic_actions.size(); ++action) {
    const ActionForecast& forecast = route_hints_.forecasts()[action];
    row.set_if(forecast.is_hurt, input, 1.5F);
    row.set_if(forecast.end.status == PlayStatus::finished, input + 1);
    row.set_if(forecast.end.support >= 0 && !forecast.is_hurt, input + 2);
    row.set(input + 3, static_cast<float>(forecast.steps - 6) / 20);
    row.set_if(forecast.items > 0, input + 4, route_hints_.interest(HintTarget::loot));
    row.set_if(forecast.kills > 0, input + 5, 0.25F + route_hints_.interest(HintTarget::monster));
    for (int aim = 0; aim < hint_target_count; ++aim) {
      row.set(input + 6 + aim,
              route_hints_.interest(static_cast<HintTarget>(aim)) * progress[aim][action] / 4);
    }
    input += per_forecast;
  }
  observe_hints(state, row);
  observe_movers(state, row);
  row.set(first_body_input,
          static_cast<float>(state.speed.x) / static_cast<float>(physics.run_speed));
  row.set(first_body_input + 1,
          clipped(static_cast<float>(state.speed.y) / static_cast<float>(physics.jump_speed)));
  row.set_if(state.is_grounded(), first_body_input + 2);
  row.set_if(state.support >= 0, first_body_input + 3);
  row.set_if(state.holds_jump, first_body_input + 4);
  row.set_if(state.can_air_jump, first_body_input + 5);
  row.set_if(state.speed.y > 0, first_body_input + 6);
  const SubtileOffset subtile_offset = PlatformerRules::subtile_offset(level, state);
  row.set(first_body_input + 7, 2 * static_cast<float>(subtile_offset.x) / subtiles_per_tile);
  row.set(first_body_input + 8, 2 * static_cast<float>(subtile_offset.y) / subtiles_per_tile);
}

void ObservationEncoder::observe_hints(const State& state, ObservationWriter& row) const {
  const Level& level = route_hints_.level();
  const int middle = state.at.x + level.physics.width / 2;
  for (int aim = 0; aim < hint_target_count; ++aim) {
    const RouteHint hint = route_hints_.hint(static_cast<HintTarget>(aim));
    if (!hint.exists()) continue;
    const float to_takeoff =
        in_tiles(level.shortest_offset(hint.takeoff.x * tile + tile / 2 - middle));
    const float across = in_tiles(level.shortest_offset(hint.landing.x * tile + tile / 2 - middle));
    const float down = in_tiles((hint.landing.y + 1) * tile - state.at.y);
    const std::array<float, per_hint> values{
        clipped(to_takeoff),
        clipped(to_takeoff / 5),
        clipped(across),
        clipped(across / 5),
        clipped(down),
        clipped(down / 4),
        std::min(1.5F, std::abs(across) / 5),
        std::max(0.0F, 1 - std::abs(to_takeoff)),
        hint.footing == JumpGraph::SurfaceKind::track ? 1.0F : 0,
        hint.footing == JumpGraph::SurfaceKind::none ? 1.0F : 0,
        4.0F * cost_a_tile / static_cast<float>(4 * cost_a_tile + hint.cost),
        std::min(1.5F, static_cast<float>(hint.cost) / (30 * cost_a_tile))};
    for (int i = 0; i < per_hint; ++i)
      row.set(first_hint_input + aim * per_hint + i,
              route_hints_.interest(static_cast<HintTarget>(aim)) * values[i]);
  }
}

void ObservationEncoder::observe_movers(const State& state, ObservationWriter& row) const {
  const Level& level = route_hints_.level();
  const Cell feet = state.at + Cell{level.physics.width / 2, 0};
  const auto offset_of = [&](const MovingEntity& mover) {
    return mover.at(state.clock) + Cell{mover.width / 2, 0} - feet;
  };
  const auto nearest = [&](const std::vector<MovingEntity>& movers, int within,
                           const MovingEntity* but) {
    const MovingEntity* best = nullptr;
    for (const MovingEntity& mover : movers) {
      const int distance = manhattan(offset_of(mover), {});
      if (distance >= within || &mover == but ||
          (mover.slot != no_slot && state.used.has(mover.slot)))
        continue;
      best = &mover;
      within = distance;
    }
    return best;
  };
  const MovingEntity* monster = nearest(level.monsters, 7 * tile, nullptr);
  int input = first_mover_input;
  for (const MovingEntity* mover : {monster, nearest(level.monsters, 7 * tile, monster),
                                    nearest(level.platforms, 14 * tile, nullptr)}) {
    if (mover != nullptr) {
      const Cell offset = offset_of(*mover);
      const Cell motion = mover->at(state.clock + 1) - mover->at(state.clock);
      const std::array<float, per_mover> values{3 / (2 + in_tiles(manhattan(offset, {}))),
                                                clipped(in_tiles(offset.x) / 2),
                                                in_tiles(offset.x) / 7,
                                                clipped(in_tiles(offset.y) / 3),
                                                4 * in_tiles(motion.x),
                                                4 * in_tiles(motion.y)};
      for (int i = 0; i < per_mover; ++i) row.set(input + i, values[i]);
    }
    input += per_mover;
  }
}

}  // namespace roomsmith::platformer
