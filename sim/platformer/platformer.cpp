#include "sim/platformer/platformer.h"

#include <algorithm>

#include "sim/platformer/coasting.h"
#include "sim/platformer/contacts.h"

namespace roomsmith::platformer {
namespace {

// A level without moves has a step of its own, which is faster.
template <bool has_moves>
class PhysicsStep {
 public:
  PhysicsStep(const Level& level, State& state, StepEvents& events)
      : level_(level),
        physics_(level.physics),
        state_(state),
        events_(events),
        contacts_(level, state, events),
        before_(state.at),
        then_(state.clock),
        nearby_(level.nearby_at(state.at)) {}

  void take(Action action) {
    state_.clock = (state_.clock + 1) & (level_.period - 1);
    state_.invulnerable_steps -= state_.invulnerable_steps > 0 ? 1 : 0;
    const Cell carried = state_.support < 0 ? Cell{}
                                            : level_.platforms[state_.support].at(state_.clock) -
                                                  level_.platforms[state_.support].at(then_);
    const bool was_grounded = state_.is_grounded();
    has_moves ? use_moves(level_, state_, action, events_)
              : run_and_jump(physics_, state_, action, events_);
    const bool is_in_open_air = !was_grounded && !state_.is_grounded() &&
                                (nearby_ & Level::a_platform) == 0 &&
                                sweeps_only_air(level_, before_, before_ + state_.speed);
    if (is_in_open_air) {
      state_.at = state_.at + state_.speed;
    } else {
      move_among_tiles(is_on_ladder() ? Cell{} : carried);
    }
    for (size_t i = 0; (nearby_ & Level::a_monster) != 0 && i < level_.monsters.size(); ++i)
      contacts_.meet_monster(i);
    if (has_moves && physics_.wraps) wrap_around();
    if (!is_in_open_air && (nearby_ & Level::an_effect) != 0) {
      contacts_.teleport();
    } else {
      state_.on_teleporter = false;
    }
    contacts_.shut_tolls();
    if (state_.status == PlayStatus::playing &&
        state_.at.y - physics_.height >= level_.size.height * tile) {
      state_.status = PlayStatus::dead;
      events_.fell = true;
    }
    if (level_.drains && state_.status == PlayStatus::playing) level_.run_drains(state_);
    events_.airborne = !state_.is_grounded();
    events_.waited = action == no_input && state_.at == before_;
  }

 private:
  bool is_on_ladder() const { return has_moves && state_.support == on_ladder; }

  void move_among_tiles(Cell carried) {
    const bool is_near_effect = (nearby_ & Level::an_effect) != 0;
    move_sideways(state_.speed.x + carried.x);
    if (is_near_effect)
      contacts_.touch(std::min(before_.x, state_.at.x), std::max(before_.x, state_.at.x), before_.y,
                      before_.y);
    if (is_on_ladder()) {
      climb(state_.speed.y);
    } else {
      state_.speed.y < 0 ? rise(state_.speed.y) : fall(state_.speed.y + std::max(0, carried.y));
    }
    if (is_near_effect && state_.at.y != before_.y)
      contacts_.touch(state_.at.x, state_.at.x, std::min(before_.y, state_.at.y),
                      std::max(before_.y, state_.at.y));
  }

  uint8_t meet_row(int y, bool is_from_below = false) {
    uint8_t traits = 0;
    for (int x = cell_at(state_.at.x); x <= cell_at(state_.at.x + physics_.width - 1); ++x)
      traits |= contacts_.meet_cell(x, y, is_from_below);
    return traits;
  }

  void move_sideways(int by) {
    const int way = by > 0 ? 1 : -1;
    const int edge = state_.at.x + (by > 0 ? physics_.width - 1 : 0);
    for (int x = cell_at(edge); x != cell_at(edge + by);) {
      x += way;
      for (int y = cell_at(state_.at.y - physics_.height); y <= cell_at(state_.at.y - 1); ++y) {
        if ((contacts_.meet_cell(x, y, false) & blocks) == 0) continue;
        state_.at.x = by > 0 ? x * tile - physics_.width : (x + 1) * tile;
        state_.speed.x = 0;
        return;
      }
    }
    state_.at.x += by;
  }

  void rise(int by) {
    const int head = state_.at.y - physics_.height;
    for (int y = cell_at(head) - 1; y >= cell_at(head + by); --y) {
      if ((meet_row(y, true) & blocks) == 0) continue;
      state_.at.y = (y + 1) * tile + physics_.height;
      state_.speed.y = 0;
      return;
    }
    state_.at.y += by;
  }

  void fall(int by) {
    int feet = state_.at.y + by;
    uint8_t ground = 0;
    for (int y = cell_at(state_.at.y - 1) + 1; y <= cell_at(feet) && (ground & supports) == 0;
         ++y) {
      ground = meet_row(y);
      if ((ground & supports) == 0) continue;
      feet = y * tile;
      state_.support = on_ground;
    }
    for (size_t i = 0; (nearby_ & Level::a_platform) != 0 && i < level_.platforms.size(); ++i) {
      const MovingEntity& platform = level_.platforms[i];
      const Cell top = platform.at(state_.clock);
      const bool is_over =
          state_.at.x < top.x + platform.width && state_.at.x + physics_.width > top.x;
      if (!is_over || before_.y > platform.at(then_).y || feet < top.y ||
          (feet == top.y && state_.is_grounded()))
        continue;
      // A lift does not press its rider into a ceiling: it leaves them behind.
      if (top.y < before_.y && (meet_row(cell_at(top.y - physics_.height)) & blocks) != 0) continue;
      feet = top.y;
      state_.support = static_cast<int>(i);
    }
    state_.at.y = feet;
    if (!state_.is_grounded()) return;
    state_.speed.y = 0;
    state_.can_air_jump = physics_.air_jump_speed > 0;
    if (has_moves) end_flight(physics_, state_);
    if (state_.support == on_ground && (ground & launches) != 0)
      contacts_.launch(physics_.spring_speed);
  }

  // A step on a ladder is never longer than a tile. It ends on the ladder's top, on the ground at
  // its foot, or in the air below its end.
  void climb(int by) {
    const int x = cell_at(state_.at.x);
    state_.speed.y = 0;
    if (by < 0) {
      rise(by);
      const int row = cell_at(state_.at.y - 1);
      if (level_.is_ladder({x, row})) return;
      state_.at.y = (row + 1) * tile;
      state_.support = on_ground;
    } else if (by > 0) {
      const int row = cell_at(state_.at.y + by);
      if (level_.is_ladder({x, row})) {
        state_.at.y += by;
        return;
      }
      state_.support = on_nothing;
      fall(by);
    }
  }

  // The player is on the side of the room that their middle is on.
  void wrap_around() {
    const int x = cell_at(state_.at.x + physics_.width / 2);
    state_.at.x += (level_.wrapped({x, 0}).x - x) * tile;
  }

  const Level& level_;
  const Physics& physics_;
  State& state_;
  StepEvents& events_;
  Contacts contacts_;
  Cell before_;
  int then_;
  uint8_t nearby_;
};

template <bool has_moves>
[[gnu::flatten, gnu::noinline]] StepEvents take_step(const Level& level, State& state,
                                                     Action action) {
  StepEvents events;
  PhysicsStep<has_moves>(level, state, events).take(action);
  return events;
}

SubtileOffset subtile_offset_of(Cell middle, Cell cell) {
  const Cell offset = middle - cell * tile - Cell{tile / 2, tile / 2};
  return {offset.x * subtiles_per_tile / tile, offset.y * subtiles_per_tile / tile};
}

Cell middle_of(const Level& level, const State& state) {
  return state.at + Cell{level.physics.width / 2, -tile / 2};
}

}  // namespace

void place(const Level& level, Cell cell, State& state) {
  state.at = {cell.x * tile + (tile - level.physics.width) / 2, (cell.y + 1) * tile};
  state.speed = {};
  state.support = (level.traits_at(cell.x, cell.y + 1) & supports) != 0 ? on_ground : on_nothing;
  if (!state.is_grounded() && level.is_ladder(cell)) state.support = on_ladder;
  state.can_cut = false;
  end_flight(level.physics, state);
}

StepEvents PlatformerRules::begin(const Level& level, int entrance, Seed /*seed*/, State& state) {
  static_cast<Inventory&>(state) = {PlayStatus::playing, level.start};
  state.clock = state.invulnerable_steps = state.buffered_steps = 0;
  state.entry_door = static_cast<int16_t>(level.entry_doors[entrance]);
  state.required_left = level.required;
  state.holds_jump = state.on_teleporter = false;
  state.used.reset(level.slots);
  place(level, level.starts[entrance], state);
  StepEvents events;
  events.airborne = !state.is_grounded();
  return events;
}

StepEvents PlatformerRules::step(const Level& level, State& state, Action action) {
  return level.has_moves ? take_step<true>(level, state, action)
                         : take_step<false>(level, state, action);
}

Cell PlatformerRules::cell(const Level& level, const State& state) {
  const Cell middle = middle_of(level, state);
  return {cell_at(middle.x), std::clamp(cell_at(middle.y), 0, level.size.height - 1)};
}

SubtileOffset PlatformerRules::subtile_offset(const Level& level, const State& state) {
  return subtile_offset_of(middle_of(level, state), cell(level, state));
}

GameSnapshot PlatformerRules::snapshot(const Level& level, const State& state) {
  GameSnapshot snapshot{
      cell(level, state),          state.amounts, state.required_left == 0, {}, {}, {},
      subtile_offset(level, state)};
  const auto show = [&](const MovingEntity& mover, Cell middle) {
    const Cell cell{cell_at(middle.x), cell_at(middle.y)};
    snapshot.enemies.push_back({cell, mover.tile, 1, false, subtile_offset_of(middle, cell)});
  };
  for (const MovingEntity& platform : level.platforms) {
    for (int x = tile / 2; x < platform.width; x += tile)
      show(platform, platform.at(state.clock) + Cell{x, tile / 2});
  }
  for (const MovingEntity& monster : level.monsters) {
    if (!state.used.has(monster.slot))
      show(monster, monster.at(state.clock) + Cell{monster_size / 2, monster_size - tile / 2});
  }
  for (const Cell cell : level.room.cells()) {
    if (!is_live(level, state, cell)) snapshot.used_up.push_back(cell);
  }
  return snapshot;
}

}  // namespace roomsmith::platformer
