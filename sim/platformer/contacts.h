// What happens to the player in one step when they meet a door, a brick, a tile with an effect or
// a monster.
#pragma once

#include <utility>

#include "sim/platformer/moves.h"

namespace roomsmith::platformer {

class Contacts {
 public:
  Contacts(const Level& level, State& state, StepEvents& events)
      : level_(level), physics_(level.physics), state_(state), events_(events), before_(state.at) {}

  // Pays for a door in the cell if the player can, and returns the traits that the cell then has.
  uint8_t meet_cell(int x, int y, bool is_from_below) {
    const uint8_t traits = level_.traits_at(x, y);
    if ((traits & (gated | brittle)) == 0) return traits;
    const Cell cell = level_.wrapped({x, y});
    return (traits & gated) != 0 ? meet_door(cell, traits)
                                 : meet_brick(cell, traits, is_from_below);
  }

  void launch(int speed) {
    state_.speed.y = -speed - physics_.gravity;
    state_.support = on_nothing;
    state_.can_cut = false;
    end_flight(physics_, state_);
  }

  // Touches every cell that the body swept while its feet moved within this range.
  void touch(int least_x, int most_x, int least_y, int most_y) {
    const Cell first{cell_at(least_x), cell_at(least_y - physics_.height)};
    const Cell last{cell_at(most_x + physics_.width - 1), cell_at(most_y - 1)};
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        if ((level_.traits_at(x, y) & reacts) != 0 && state_.status == PlayStatus::playing)
          touch({x, y}, {least_x, least_y - physics_.height}, {most_x + physics_.width, most_y});
      }
    }
  }

  void meet_monster(size_t index) {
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

  void shut_tolls() {
    for (const int toll : level_.tolls) {
      if (state_.used.has(toll) && !is_at_door(toll)) state_.used.remove(toll);
    }
  }

 private:
  // The rare cases are kept out of line, so that the common path of a step stays small.
  [[gnu::noinline]] uint8_t meet_door(Cell cell, uint8_t traits) {
    if (!is_live(level_, state_, cell)) return 0;
    const TileBehavior& effects = level_.behavior(cell);
    if (paid_teleporter_ || state_.status != PlayStatus::playing ||
        !level_.can_afford(state_, effects))
      return traits;
    level_.apply(effects, state_, events_);
    note_visit(cell);
    if (effects.teleports) paid_teleporter_ = cell;
    return 0;
  }

  // A brick still stops the jump that breaks it.
  [[gnu::noinline]] uint8_t meet_brick(Cell cell, uint8_t traits, bool is_from_below) {
    if (!is_live(level_, state_, cell)) {
      events_.met_broken_brick |= !is_from_below;
      return 0;
    }
    if (is_from_below) state_.used.add(level_.slot_of[cell]);
    return traits;
  }

  // Whether the body is in a door, or flush against it.
  bool is_at_door(int slot) const {
    for (int y = cell_at(state_.at.y - physics_.height - 1); y <= cell_at(state_.at.y); ++y) {
      for (int x = cell_at(state_.at.x - 1); x <= cell_at(state_.at.x + physics_.width); ++x) {
        if (level_.slot_of.at_or(level_.wrapped({x, y}), no_slot) == slot) return true;
      }
    }
    return false;
  }

  void suffer(const TileBehavior& harm) {
    if (state_.invulnerable_steps > 0 || state_.status != PlayStatus::playing) return;
    level_.apply(harm, state_, events_);
    state_.invulnerable_steps = Physics::steps_a_second;
  }

  // `first` and `last` are the corners of what the body swept.
  [[gnu::noinline]] void touch(Cell unwrapped, Cell first, Cell last) {
    const Cell cell = level_.wrapped(unwrapped);
    const TileBehavior& effects = level_.behavior(cell);
    if (level_.room.role(cell) == TileRole::door) {
      if (state_.required_left == 0 && level_.is_goal(cell, state_.entry_door))
        state_.status = PlayStatus::finished;
      return;
    }
    if (effects.teleports || !is_live(level_, state_, cell)) return;
    const Side facing = effects.mechanics.faces.value_or(Side::north);
    if (!effects.hurts || reaches_back_half(unwrapped, facing, first, last)) visit(cell);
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

  const Level& level_;
  const Physics& physics_;
  State& state_;
  StepEvents& events_;
  Cell before_;
  std::optional<Cell> paid_teleporter_;
};

}  // namespace roomsmith::platformer
