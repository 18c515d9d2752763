#include "cli/controls.h"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "cli/keyboard.h"
#include "sim/platformer/platformer.h"

namespace roomsmith::cli {

std::string_view Controls::help() const {
  return is_side_view_
             ? "left and right run, down stops, up jumps, space hops, n skips the room, q quits"
             : "arrows or WASD move and attack, space waits, n skips the room, q quits";
}

// From a pipe, each key is one step.
int Controls::milliseconds() const {
  return is_side_view_ && isatty(STDIN_FILENO) != 0 ? 1000 / Physics::steps_a_second : -1;
}

std::optional<Action> Controls::action_for(std::optional<char> key) {
  if (!is_side_view_) {
    // In the order of the game's actions.
    constexpr std::array keys{Keyboard::up, Keyboard::right, Keyboard::down, Keyboard::left, ' '};
    const auto* const found = std::ranges::find(keys, key == '.' ? ' ' : key.value_or('\0'));
    return found == keys.end() ? std::nullopt
                               : std::optional(Action{static_cast<uint8_t>(found - keys.begin())});
  }
  constexpr int full_jump = Physics::steps_a_second;
  constexpr int hop = 2;
  const char pressed = key.value_or('\0');
  if (pressed == Keyboard::left) move_ = platformer::left;
  if (pressed == Keyboard::right) move_ = platformer::right;
  if (pressed == Keyboard::down) move_ = platformer::still;
  const bool is_pressed = pressed == Keyboard::up || pressed == ' ';
  if (is_pressed) jump_steps_left_ = pressed == ' ' ? hop : full_jump;
  // A second jump needs the key to have been up for a step.
  was_jumping_ = jump_steps_left_ > 0 && !(is_pressed && was_jumping_);
  jump_steps_left_ -= was_jumping_ ? 1 : 0;
  return Action{move_, static_cast<uint8_t>(was_jumping_ ? 1 : 0)};
}

}  // namespace roomsmith::cli
