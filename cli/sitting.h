#pragma once

#include <string>

#include "agent/player.h"
#include "agent/recording.h"
#include "cli/door_hints.h"
#include "cli/keyboard.h"

namespace roomsmith::cli {

// Episodes on the screen, one after another, until the user quits.
class Sitting {
 public:
  // `delay` is the milliseconds between the turns that are watched.
  Sitting(const PlayerSettings& player, Persona persona, int delay);

  bool has_quit() const { return has_quit_; }

  // Nothing when the room cannot be entered.
  std::optional<Recording> prepare(const Room& room, Seed seed, const std::string& player);

  // Both fill in the actions and the ending.
  void play_by_hand(Recording& recording);
  void watch(Recording& recording, bool explain);

  void show_again(const Recording& recording);

 private:
  void draw(const Recording& recording, size_t turn, const std::string& below);
  void linger(int milliseconds);
  void conclude(const Recording& recording);

  Player player_;
  Persona persona_;
  int delay_;
  bool has_quit_ = false;
  std::unique_ptr<Stage> stage_;
  std::optional<DoorHints> hints_;
  Keyboard keyboard_;
};

// "left by a door after 31 turns, with 4 items, 1 kill and 2 damage"
std::string describe_ending(const Recording& recording);

}  // namespace roomsmith::cli
