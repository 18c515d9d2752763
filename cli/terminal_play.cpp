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
  using enum KeyboardKey;
  constexpr std::array<std::pair<char, KeyboardKey>, 11> keys{{{Keyboard::up, up},
                                                               {Keyboard::right, right},
                                                               {Keyboard::down, down},
                                                               {Keyboard::left, left},
                                                               {' ', space},
                                                               {'.', dot},
                                                               {'i', aim_up},
                                                               {'l', aim_right},
                                                               {'k', aim_down},
                                                               {'j', aim_left},
                                                               {'x', dash}}};
  if (key >= '1' && key <= '9')
    return static_cast<KeyboardKey>(static_cast<int>(pad_1) + key - '1');
  const auto* const found = std::ranges::find(keys, key, &std::pair<char, KeyboardKey>::first);
  return found == keys.end() ? none : found->second;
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
    // A script that pipes keys into rooms without mechanics can count on each death ending a room.
    const bool can_undo = steps_a_second == 0 && (has_keyboard() || session_.has_mechanics());
    auto next_step = std::chrono::steady_clock::now();
    for (bool has_begun = false; !session_.has_ended() || (can_undo && session_.has_died());) {
      draw(help(can_undo));
      const char key = keyboard_.key(has_begun ? step_time : wait_for_ever).value_or('\0');
      has_quit_ = key == Keyboard::quit;
      if (has_quit_ || key == 'n') return;
      if (can_undo && (key == 'u' || key == 'z')) session_.undo();
      if (can_undo && key == 'r') session_.restart();
      if (session_.has_died() || !session_.press(player_key_for(key))) continue;
      has_begun = true;
      std::this_thread::sleep_until(next_step);
      next_step = std::chrono::steady_clock::now() + std::chrono::milliseconds(step_time);
    }
    show_ending();
  }

  std::string help(bool can_undo) const {
    return fmt::format(
        "{}{}n skips the room, q quits",
        session_.has_died() ? session_.describe_ending() : std::string(session_.key_help()),
        can_undo ? "\nu undoes, r restarts, " : ", ");
  }

  void watch() {
    while (!session_.has_ended() && !has_quit_) {
      draw(session_.mode() != app::PlayMode::by_agent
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
