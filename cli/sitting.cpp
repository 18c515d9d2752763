#include "cli/sitting.h"

#include <unistd.h>

#include <thread>

#include "cli/controls.h"
#include "cli/screen.h"
#include "cli/terminal.h"
#include "core/error.h"

namespace roomsmith::cli {
namespace {

constexpr std::array only_lane{0};
constexpr int last_look = 8;  // in delays

}  // namespace

std::string describe_ending(const Recording& recording) {
  constexpr std::array<std::string_view, 3> endings{"stopped", "left by a door", "died"};
  const Ending& ending = recording.ending;
  return fmt::format("{} after {}, with {}, {} and {} damage",
                     ending.status == Status::finished && recording.room.tiles->physics()
                         ? "reached the goal"
                         : endings[static_cast<size_t>(ending.status)],
                     counted(std::ssize(recording.actions), "turn"), counted(ending.items, "item"),
                     counted(ending.kills, "kill"), ending.damage);
}

Sitting::Sitting(const PlayerSettings& player, Persona persona, int delay)
    : player_(player, 1), persona_(std::move(persona)), delay_(delay) {}

std::optional<Recording> Sitting::prepare(const Room& room, Seed seed, const std::string& player) {
  stage_ = player_.arena().stage(room);
  if (stage_->shortest.empty()) return std::nullopt;
  seed = derive(seed, room.hash());
  return Recording{room, Random(seed).below(static_cast<int>(stage_->shortest.size())), seed,
                   player};
}

void Sitting::play_by_hand(Recording& recording) {
  Controls controls(stage_->is_side_view);
  auto next_step = std::chrono::steady_clock::now();
  const Persona unerring;
  recording.ending.add(player_.begin(0, *stage_, recording.entrance, unerring, recording.seed));
  while (recording.ending.status == Status::playing) {
    draw(recording, recording.actions.size(), std::string(controls.help()));
    // The clock starts with the first key.
    const std::optional<char> key =
        keyboard_.key(recording.actions.empty() ? -1 : controls.milliseconds());
    has_quit_ = key == Keyboard::quit;
    if (has_quit_ || key == 'n') return;
    const std::optional<Action> action = controls.action_for(key);
    if (!action) continue;
    std::this_thread::sleep_until(next_step);
    next_step =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(controls.milliseconds());
    Outcome outcome;
    player_.arena().step(only_lane, {&*action, 1}, {&outcome, 1});
    recording.actions.push_back(outcome.action);
    recording.ending.add(outcome);
  }
  conclude(recording);
}

void Sitting::watch(Recording& recording, bool explain) {
  Outcome outcome = player_.begin(0, *stage_, recording.entrance, persona_, recording.seed);
  recording.ending.add(outcome);
  while (!outcome.ended() && !has_quit_) {
    draw(recording, recording.actions.size(),
         fmt::format("{}; q quits\n{}", recording.player,
                     explain ? player_.arena().reasons(0) : ""));
    linger(delay_);
    player_.step(only_lane, {&outcome, 1});
    recording.actions.push_back(outcome.action);
    recording.ending.add(outcome);
  }
  conclude(recording);
}

void Sitting::show_again(const Recording& recording) {
  stage_ = player_.arena().stage(recording.room);
  size_t turn = 0;
  replay(recording, player_.arena(), *stage_, persona_, [&] {
    if (has_quit_) return;
    draw(recording, turn++, "a replay; q quits");
    linger(delay_);
  });
  conclude(recording);
}

void Sitting::draw(const Recording& recording, size_t turn, const std::string& below) {
  if (turn == 0 || !hints_) hints_.emplace(recording.room, recording.entrance);
  const Snapshot now = player_.arena().snapshot(0);
  show(frame_of(recording.room, now, static_cast<int>(turn), hints_->lines(now)) +
       printable_lines(below) + (below.ends_with('\n') ? "" : "\n"));
}

// Keys from a pipe are moves, and must not be used up here.
void Sitting::linger(int milliseconds) {
  if (!has_screen() || has_quit_) return;
  if (isatty(STDIN_FILENO) != 0) {
    has_quit_ = keyboard_.key(milliseconds) == Keyboard::quit;
  } else {
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
  }
}

void Sitting::conclude(const Recording& recording) {
  draw(recording, recording.actions.size(), describe_ending(recording));
  linger(last_look * delay_);
}

}  // namespace roomsmith::cli
