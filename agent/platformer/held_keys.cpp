#include "agent/platformer/held_keys.h"

#include <string>

#include "core/platformer/physics.h"
#include "sim/platformer/actions.h"

namespace roomsmith::platformer {
namespace {

// A terminal does not report key releases, so a key counts as held until another key cancels it.
class HeldKeys final : public KeyControls {
 public:
  explicit HeldKeys(const TileSet& tiles)
      : climbs_(tiles.first_with(TileRole::ladder) && physics_of(tiles).climb_speed > 0),
        dashes_(physics_of(tiles).dash_speed > 0) {
    const Physics& physics = physics_of(tiles);
    held_help_ = climbs_ || dashes_ ? "hold the arrows to move, and space to jump"
                                    : "hold left or right to run, and up or space to jump";
    if (physics.air_jump_speed > 0) held_help_ += ", also once in the air";
    if (physics.wall_jump_speed > 0) held_help_ += ", also off walls";
    if (climbs_) help_ += ", i and k climb";
    if (dashes_) help_ += physics.dashes_any_way ? ", x or the number pad dashes" : ", x dashes";
    if (dashes_) held_help_ += "; x dashes in the air";
  }

  std::string_view help() const override { return help_; }
  std::string_view help_for_held() const override { return held_help_; }

  std::optional<Action> action_for(KeyboardKey key) override {
    using enum KeyboardKey;
    constexpr int full_jump = Physics::steps_a_second;
    constexpr int hop = 2;
    if (key == left || key == right || key == down)
      heading_ = heading_of_arrow(key == down ? none : key);
    if (climbs_ && (key == aim_up || key == aim_down)) heading_ = {0, key == aim_up ? -1 : 1};
    if (dashes_ && (key == dash || (key >= pad_1 && key <= pad_9))) {
      jump_steps_left_ = 0;
      was_jumping_ = false;
      const int pad = static_cast<int>(key) - static_cast<int>(pad_1);
      const Cell ahead = heading_.x == 0 ? Cell{0, -1} : Cell{heading_.x, 0};
      return Action{move_toward(key == dash ? ahead : Cell{pad % 3 - 1, 1 - pad / 3}), dash_button};
    }
    const bool is_pressed = key == up || key == space;
    if (is_pressed) jump_steps_left_ = key == space ? hop : full_jump;
    // A second jump needs the key to have been up for a step.
    was_jumping_ = jump_steps_left_ > 0 && !(is_pressed && was_jumping_);
    jump_steps_left_ -= was_jumping_ ? 1 : 0;
    return Action{move_toward(heading_), was_jumping_ ? jump_button : no_button};
  }

  std::optional<Action> action_for_held(std::span<const KeyboardKey> keys) override {
    const bool aims = climbs_ || dashes_;
    Cell heading;
    Button button = no_button;
    for (const KeyboardKey key : keys) {
      const Cell step = heading_of_arrow(key);
      if (step.x != 0) heading.x = step.x;
      if (step.y != 0 && aims) heading.y = step.y;
      if (key == KeyboardKey::space || (key == KeyboardKey::up && !aims)) button = jump_button;
      if (key == KeyboardKey::dash && dashes_) button = dash_button;
    }
    return Action{move_toward(heading), button};
  }

 private:
  static Cell heading_of_arrow(KeyboardKey key) {
    if (key < KeyboardKey::up || key > KeyboardKey::left) return {};
    return compass[static_cast<size_t>(key) - static_cast<size_t>(KeyboardKey::up)];
  }

  bool climbs_;
  bool dashes_;
  std::string help_ = "left and right run, down stops, up jumps, space hops";
  std::string held_help_;
  Cell heading_;
  int jump_steps_left_ = 0;
  bool was_jumping_ = false;
};

}  // namespace

std::unique_ptr<KeyControls> make_held_keys(const TileSet& tiles) {
  return std::make_unique<HeldKeys>(tiles);
}

}  // namespace roomsmith::platformer
