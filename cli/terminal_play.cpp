#include "cli/terminal_play.h"

#include <chrono>
#include <thread>

#include "cli/printing.h"
#include "cli/screen.h"
#include "core/error.h"
#include "platform/keyboard.h"
#include "platform/terminal.h"

namespace roomsmith::cli {
namespace {

constexpr int wait_for_ever = -1;
constexpr int final_pause = 8;  // in multiples of the delay between turns

KeyboardKey player_key_for(char key) {
  switch (key) {
    case Keyboard::up:
      return KeyboardKey::up;
    case Keyboard::right:
      return KeyboardKey::right;
    case Keyboard::down:
      return KeyboardKey::down;
    case Keyboard::left:
      return KeyboardKey::left;
    case ' ':
      return KeyboardKey::space;
    case '.':
      return KeyboardKey::dot;
    default:
      return KeyboardKey::none;
  }
}

class TerminalPlay {
 public:
  explicit TerminalPlay(app::PlaySession& session) : session_(session) {}

  std::string play_all() {
    std::string log;
    for (size_t episode = 0; episode < session_.episode_count() && !has_quit_; ++episode) {
      session_.begin(episode);
      session_.mode() == app::PlayMode::by_hand ? play_by_hand() : watch();
      log += session_.finish();
    }
    return log;
  }

 private:
  void play_by_hand() {
    // In a game that runs by the clock, time goes on between keys. From a pipe, each key is a step.
    const int steps_a_second = session_.view().room.tiles->game().steps_a_second;
    const int step_time =
        steps_a_second > 0 && has_keyboard() ? 1000 / steps_a_second : wait_for_ever;
    auto next_step = std::chrono::steady_clock::now();
    for (bool has_begun = false; !session_.has_ended();) {
      draw(fmt::format("{}, n skips the room, q quits", session_.key_help()));
      const char key = keyboard_.key(has_begun ? step_time : wait_for_ever).value_or('\0');
      has_quit_ = key == Keyboard::quit;
      if (has_quit_ || key == 'n') return;
      if (!session_.press(player_key_for(key))) continue;
      has_begun = true;
      std::this_thread::sleep_until(next_step);
      next_step = std::chrono::steady_clock::now() + std::chrono::milliseconds(step_time);
    }
    show_ending();
  }

  void watch() {
    while (!session_.has_ended() && !has_quit_) {
      draw(session_.mode() == app::PlayMode::replay
               ? "a replay; q quits"
               : fmt::format("{}; q quits\n{}", session_.player_name(), session_.reasons()));
      linger(session_.delay());
      session_.advance();
    }
    show_ending();
  }

  void show_ending() {
    draw(session_.describe_ending());
    linger(final_pause * session_.delay());
  }

  void draw(const std::string& below) const {
    const app::PlayView view = session_.view();
    show(frame_of(view.room, view.now, view.turn, view.hints) + printable_lines(below) +
         (below.ends_with('\n') ? "" : "\n"));
  }

  // Pauses to let the user see the screen. It reads no keys from a pipe, since those are moves.
  void linger(int milliseconds) {
    if (!has_screen() || has_quit_) return;
    if (has_keyboard()) {
      has_quit_ = keyboard_.key(milliseconds) == Keyboard::quit;
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
    }
  }

  app::PlaySession& session_;
  Keyboard keyboard_;
  bool has_quit_ = false;
};

}  // namespace

std::string play_in_terminal(app::PlaySession& session) { return TerminalPlay(session).play_all(); }

}  // namespace roomsmith::cli
