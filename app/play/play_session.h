#pragma once

#include "agent/key_controls.h"
#include "agent/player.h"
#include "agent/recording.h"
#include "app/job.h"
#include "app/play/door_hints.h"
#include "app/project.h"

namespace roomsmith::app {

enum class PlayMode : uint8_t {
  by_hand,   // `press` takes each turn
  by_agent,  // the config's play.agent chooses, and `advance` takes each turn
  replay     // a recording chooses, and `advance` takes each turn
};

struct PlayRequest {
  std::vector<std::string> paths;  // of rooms, or for a replay, of recordings
  bool is_replay = false;
  bool explains = false;  // why the utility agent chooses
  // A folder that gains a recording for each room, or one .json file. It may have no path.
  OutputPlace recordings = {};
};

// What is on the screen at one turn.
struct PlayView {
  const Room& room;
  GameSnapshot now;
  int turn = 0;
  std::vector<std::string> hints;  // on what opens the doors that are shut
};

// Episodes that are played a turn at a time, one for each room or recording. It draws nothing and
// never waits, so the front end sets the pace.
class PlaySession {
 public:
  // The project and the job must outlive it.
  PlaySession(const Project& project, PlayRequest request, Job& job);

  PlayMode mode() const { return mode_; }
  size_t episode_count() const { return std::max(rooms_.size(), replays_.size()); }
  // The milliseconds between turns that are watched.
  int delay() const;

  // Throws when the room cannot be entered.
  void begin(size_t episode);
  bool has_ended() const;
  // False when the key takes no turn.
  bool press(PlayerKey key);
  void advance();

  PlayView view() const;
  std::string_view key_help() const { return controls_->help(); }
  // "keyboard", or the agent and its persona.
  const std::string& player_name() const { return recording_.player; }
  // The utility agent's options for the next turn, where those were asked for.
  std::string reasons();
  // "left by a door after 31 turns, with 4 items, 1 kill and 2 damage"
  std::string describe_ending() const;
  // Saves the episode's recording, where that was asked for, and returns a line on how it went.
  std::string finish();

 private:
  void take(Action action);
  void note(const StepOutcome& outcome);

  const Config& config_;
  PlayRequest request_;
  Job& job_;
  PlayMode mode_;
  std::vector<std::string> labels_;
  std::vector<Room> rooms_;
  std::vector<Recording> replays_;
  std::optional<Player> player_;
  Persona persona_;

  // Of the episode under way.
  size_t episode_ = 0;
  std::unique_ptr<PreparedRoom> prepared_;
  std::unique_ptr<KeyControls> controls_;
  std::optional<ShutDoorHints> hints_;
  Recording recording_;
  bool has_timed_out_ = false;
};

}  // namespace roomsmith::app
