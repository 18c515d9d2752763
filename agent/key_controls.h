#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sim/game_rules.h"

namespace roomsmith {

enum class KeyboardKey : uint8_t {
  none,
  up,
  right,
  down,
  left,
  space,
  dot,
  // The number pad.
  pad_1,
  pad_2,
  pad_3,
  pad_4,
  pad_5,
  pad_6,
  pad_7,
  pad_8,
  pad_9,
  // A second set of arrows, for the other hand.
  aim_up,
  aim_right,
  aim_down,
  aim_left,
  dash
};

// Turns a person's keys into the actions of one episode.
class KeyControls {
 public:
  virtual ~KeyControls() = default;
  // What the keys do, as in "up jumps".
  virtual std::string_view help() const = 0;
  // Returns nothing if the key does not take a turn.
  virtual std::optional<Action> action_for(KeyboardKey key) = 0;

  // These two are for a keyboard that says which keys are down, as a terminal does not. The key
  // that went down last comes last.
  virtual std::string_view help_for_held() const { return help(); }
  virtual std::optional<Action> action_for_held(std::span<const KeyboardKey> keys) {
    return keys.empty() ? std::nullopt : action_for(keys.back());
  }
};

}  // namespace roomsmith
