#include "sim/platformer/platformer.h"

#include <algorithm>

#include <utility>
#include "sim/platformer/coasting.h"

namespace roomsmith::platformer {
namespace {

class PhysicsStep {
 public:
  PhysicsStep(const Level& level, State& state, StepEvents& events)
      : level_(level),
        physics_(level.physics),
        state_(state),
        events_(events),
        before_(state.at),
        then_(state.clock),
        nearby_(level.nearby_at(state.at)) {}

  void take(Action action) {
    state_.clock = (state_.clock + 1) & (level_.period - 1);
    state_.invulnerable_steps -= state_.invulnerable_steps > 0 ? 1 : 0;
    const Cell carried = state_.support < 0 ? Cell{}
                                            : level_.platforms[state_.support].at(state_.clock) -
                                                  level_.platforms[state_.support].at(then_);
    state_.speed.x = sideways_speed(physics_, state_.speed.x, action);
    const bool was_grounded = state_.is_grounded();
    jump_or_fall(action[1] != 0);
    const bool is_in_open_air = !was_grounded && (nearby_ & Level::a_platform) == 0 &&
                                sweeps_only_air(level_, before_, before_ + state_.speed);
    if (is_in_open_air) {
      state_.at = state_.at + state_.speed;
    } else {
      move_among_tiles(carried);
    }
    for (size_t i = 0; (nearby_ & Level::a_monster) != 0 && i < level_.monsters.size(); ++i)
      meet(i);
    if (!is_in_open_air && (nearby_ & Level::an_effect) != 0) {
      teleport();
    } else {
      state_.on_teleporter = false;
    }
    for (const int toll : level_.tolls) {
      if (state_.used.has(toll) && !is_at_door(toll)) state_.used.remove(toll);
    }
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
  void move_among_tiles(Cell carried) {
    const bool is_near_effect = (nearby_ & Level::an_effect) != 0;
    move_sideways(state_.speed.x + carried.x);
    if (is_near_effect)
      touch(std::min(before_.x, state_.at.x), std::max(before_.x, state_.at.x), before_.y,
            before_.y);
    state_.speed.y < 0 ? rise(state_.speed.y) : fall(state_.speed.y + std::max(0, carried.y));
    if (is_near_effect && state_.at.y != before_.y)
      touch(state_.at.x, state_.at.x, std::min(before_.y, state_.at.y),
            std::max(before_.y, state_.at.y));
  }

  void jump_or_fall(bool holds_jump) {
    const bool presses = holds_jump && !state_.holds_jump;
    state_.holds_jump = holds_jump;
    if (presses && (state_.is_grounded() || state_.can_air_jump)) {
      state_.speed.y = -(state_.is_grounded() ? physics_.jump_speed : physics_.air_jump_speed);
      state_.can_air_jump = state_.can_air_jump && state_.is_grounded();
      state_.can_cut = physics_.variable_jump;
      events_.jumped = true;
    } else {
      state_.speed.y = falling_speed(physics_, state_.speed.y, state_.can_cut && !holds_jump);
    }
    state_.support = on_nothing;
  }

  // Pays for a door in the cell if the player can, and returns the traits that the cell then has.
  uint8_t meet_cell(int x, int y) {
    const uint8_t traits = level_.traits_at(x, y);
    return (traits & gated) == 0 ? traits : meet_door(x, y, traits);
  }

  // The rare cases are kept out of line, so that the common path of a step stays small.
  [[gnu::noinline]] uint8_t meet_door(int x, int y, uint8_t traits) {
    if (!is_live(level_, state_, {x, y})) return 0;
    const TileBehavior& effects = level_.behavior({x, y});
    if (paid_teleporter_ || state_.status != PlayStatus::playing ||
        !level_.can_afford(state_, effects))
      return traits;
    level_.apply(effects, state_, events_);
    note_visit({x, y});
    if (effects.teleports) paid_teleporter_ = {x, y};
    return 0;
  }

  // Whether the body is in a door, or flush against it.
  bool is_at_door(int slot) const {
    for (int y = cell_at(state_.at.y - physics_.height - 1); y <= cell_at(state_.at.y); ++y) {
      for (int x = cell_at(state_.at.x - 1); x <= cell_at(state_.at.x + physics_.width); ++x) {
        if (level_.slot_of.at_or({x, y}, no_slot) == slot) return true;
      }
    }
    return false;
  }

  uint8_t meet_row(int y) {
    uint8_t traits = 0;
    for (int x = cell_at(state_.at.x); x <= cell_at(state_.at.x + physics_.width - 1); ++x)
      traits |= meet_cell(x, y);
    return traits;
  }

  void move_sideways(int by) {
    const int way = by > 0 ? 1 : -1;
    const int edge = state_.at.x + (by > 0 ? physics_.width - 1 : 0);
    for (int x = cell_at(edge); x != cell_at(edge + by);) {
      x += way;
      for (int y = cell_at(state_.at.y - physics_.height); y <= cell_at(state_.at.y - 1); ++y) {
        if ((meet_cell(x, y) & blocks) == 0) continue;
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
      if ((meet_row(y) & blocks) == 0) continue;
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
    if (state_.support == on_ground && (ground & launches) != 0) launch(physics_.spring_speed);
  }

  void launch(int speed) {
    state_.speed.y = -speed - physics_.gravity;
    state_.support = on_nothing;
    state_.can_cut = false;
    state_.can_air_jump = physics_.air_jump_speed > 0;
  }

  void suffer(const TileBehavior& harm) {
    if (state_.invulnerable_steps > 0 || state_.status != PlayStatus::playing) return;
    level_.apply(harm, state_, events_);
    state_.invulnerable_steps = Physics::steps_a_second;
  }

  // Touches every cell that the body swept while its feet moved within this range.
  void touch(int least_x, int most_x, int least_y, int most_y) {
    const Cell first{cell_at(least_x), cell_at(least_y - physics_.height)};
    const Cell last{cell_at(most_x + physics_.width - 1), cell_at(most_y - 1)};
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        if ((level_.traits_at(x, y) & reacts) != 0 && state_.status == PlayStatus::playing)
          touch({x, y}, most_y);
      }
    }
  }

  [[gnu::noinline]] void touch(Cell cell, int feet) {
    const TileBehavior& effects = level_.behavior(cell);
    const TileRole role = level_.room.role(cell);
    if (role == TileRole::door && state_.required_left == 0) state_.status = PlayStatus::finished;
    if (role == TileRole::door || effects.teleports || !is_live(level_, state_, cell)) return;
    if (!effects.hurts || feet > cell.y * tile + tile / 2) visit(cell);
  }

  // Applies the effects of a tile that is not used up and not a door. Returns false when the player
  // cannot pay for it.
  bool visit(Cell cell) {
    const TileBehavior& effects = level_.behavior(cell);
    if (!level_.can_afford(state_, effects)) return false;
    if (!effects.hurts) {
      level_.apply(effects, state_, events_);
    } else if (state_.invulnerable_steps == 0) {
      suffer(effects);
    } else if (effects.used_up) {
      TileBehavior harmless = effects;
      harmless.hurt = {};
      level_.apply(harmless, state_, events_);
    }
    note_visit(cell);
    return true;
  }

  void note_visit(Cell cell) {
    const TileBehavior& effects = level_.behavior(cell);
    if (level_.slot_of[cell] != no_slot) state_.used.add(level_.slot_of[cell]);
    state_.required_left -= effects.required ? 1 : 0;
    events_.on_hazard |= effects.hurts;
    events_.paid |= effects.priced;
    events_.items += level_.room.role(cell) == TileRole::item ? 1 : 0;
    events_.met_requirement |= effects.required;
  }

  void meet(size_t index) {
    const MovingEntity& monster = level_.monsters[index];
    const int least_x = std::min(before_.x, state_.at.x);
    const int most_x = std::max(before_.x, state_.at.x) + physics_.width;
    const int top = monster.origin.y;
    if (most_x <= monster.origin.x || least_x >= monster.right_end() ||
        state_.status != PlayStatus::playing)
      return;
    if (state_.at.y <= top ||
        std::min(before_.y, state_.at.y) - physics_.height >= top + monster_size ||
        state_.used.has(monster.slot))
      return;
    const int x = monster.at(state_.clock).x;
    const bool from_above = before_.y <= top + monster_size / 3 && state_.at.y > before_.y;
    // The whole sideways sweep counts only if the player was already level with the monster.
    const bool is_swept = !from_above && before_.y > top;
    if ((is_swept ? most_x : state_.at.x + physics_.width) <= x ||
        (is_swept ? least_x : state_.at.x) >= x + monster_size)
      return;
    if (!from_above || !level_.can_be_stomped(monster)) return suffer(level_.monster_damage[index]);
    state_.used.add(monster.slot);
    state_.at.y = std::max(top, before_.y);
    launch(physics_.bounce_speed);
    events_.struck = true;
    ++events_.kills;
  }

  void teleport() {
    const Cell cell = paid_teleporter_.value_or(PlatformerRules::cell(level_, state_));
    const bool is_on_one = (level_.traits[cell] & reacts) != 0 && level_.behavior(cell).teleports &&
                           is_live(level_, state_, cell);
    const bool enters = !std::exchange(state_.on_teleporter, is_on_one) && is_on_one;
    if (state_.status != PlayStatus::playing || !(paid_teleporter_ || (enters && visit(cell))))
      return;
    place(level_, level_.exits[cell], state_);
    events_.teleported = true;
  }

  const Level& level_;
  const Physics& physics_;
  State& state_;
  StepEvents& events_;
  Cell before_;
  int then_;
  uint8_t nearby_;
  std::optional<Cell> paid_teleporter_;
};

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
  state.can_air_jump = level.physics.air_jump_speed > 0;
  state.can_cut = false;
}

StepEvents PlatformerRules::begin(const Level& level, int entrance, Seed /*seed*/, State& state) {
  static_cast<Inventory&>(state) = {PlayStatus::playing, level.start};
  state.clock = state.invulnerable_steps = 0;
  state.required_left = level.required;
  state.holds_jump = state.on_teleporter = false;
  state.used.reset(level.slots);
  place(level, level.starts[entrance], state);
  StepEvents events;
  events.airborne = !state.is_grounded();
  return events;
}

[[gnu::flatten]] StepEvents PlatformerRules::step(const Level& level, State& state, Action action) {
  StepEvents events;
  PhysicsStep(level, state, events).take(action);
  return events;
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
