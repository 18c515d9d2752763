#pragma once

#include <optional>
#include <string_view>

#include "sim/game.h"

namespace roomsmith::cli {

// Turns keys into actions. A terminal does not tell when a key goes up, so in a side view a key
// stays down until another undoes it, and time goes on between keys.
class Controls {
 public:
  explicit Controls(bool is_side_view) : is_side_view_(is_side_view) {}

  std::string_view help() const;
  // How long to wait for a key; -1 for ever.
  int milliseconds() const;
  // Nothing when no turn passes.
  std::optional<Action> action_for(std::optional<char> key);

 private:
  bool is_side_view_;
  uint8_t move_ = 1;
  int jump_steps_left_ = 0;
  bool was_jumping_ = false;
};

}  // namespace roomsmith::cli
