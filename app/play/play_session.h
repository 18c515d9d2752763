#pragma once

#include "agent/key_controls.h"
#include "agent/player.h"
#include "agent/recording.h"
#include "app/job.h"
#include "app/play/shut_door_hints.h"
#include "app/project.h"

namespace roomsmith::app {

enum class PlayMode : uint8_t {
  by_hand,   // `press` takes each turn
  by_agent,  // the config's play.agent chooses, and `advance` takes each turn
  replay,    // a recording chooses, and `advance` takes each turn
  by_moves   // the request's moves choose, and `advance` takes each turn
};

struct PlayRequest {
  std::vector<std::string> paths;  // of rooms, or for a replay, of recordings
  bool is_replay = false;
  bool explains = false;  // whether to show the utility agent's reasons
  // Recordings go to a folder, one for each room, or to one .json file. An empty path saves none.
  OutputPath recordings = {};
  std::string moves = {};  // to be watched in one room, in the letters of a recording
  std::optional<Room> room = std::nullopt;     // is played in place of `paths`
  std::optional<int> entrance = std::nullopt;  // wraps around; by default the seed chooses
};

// What is on the screen at one turn.
struct PlayView {
  const Room& room;
  GameSnapshot now;
  int turn = 0;
  std::vector<std::string> hints;  // on what opens the doors that are shut
};

// Plays one episode for each room or recording, a turn at a time. It draws nothing and never waits,
// so the front end sets the pace.
class PlaySession {
 public:
  // The project and the job must outlive the session.
  PlaySession(const Project& project, PlayRequest request, Job& job);

  PlayMode mode() const { return mode_; }
  size_t episode_count() const { return std::max(rooms_.size(), replays_.size()); }
  // Returns how many milliseconds to wait between turns when the user is watching.
  int delay() const;

  // Starts an episode. Throws if its room cannot be entered.
  void begin(size_t episode);
  bool has_ended() const;
  // Takes the turn that the key stands for. Returns false if it stands for none.
  bool press(KeyboardKey key);
  // The same for a keyboard that says which keys are down.
  bool hold(std::span<const KeyboardKey> keys);
  // Takes these turns, as far as the game goes on. From then on, no input is dropped.
  void take_turns(std::span<const Action> actions);
  void advance();
  // These two take back the last turn, or all of them. The recording forgets those turns too.
  void undo();
  void restart() { rewind_to(0); }
  bool has_died() const { return recording_.ending.status == PlayStatus::dead; }
  // Whether the room has any tile with mechanics, or any settings of its game.
  bool has_mechanics() const;

  PlayView view() const;
  size_t entrance_count() const;
  std::string_view key_help() const { return controls_->help(); }
  std::string_view held_key_help() const { return controls_->help_for_held(); }
  const Recording& recording() const { return recording_; }
  // Returns "keyboard", or the names of the agent and its persona.
  const std::string& player_name() const { return recording_.player; }
  // Describes the utility agent's options for the next turn. It is empty unless `explains` is set.
  std::string reasons();
  // Returns words such as "left by a door after 31 turns, with 4 items, 1 kill and 2 damage".
  std::string describe_ending() const;
  // Saves the recording if that was asked for, and returns a line on how the episode went.
  std::string finish();

 private:
  // Starts the episode again, and takes so many of its turns.
  void rewind_to(size_t turns);
  void take(Action action);
  void note(const StepRecord& outcome);

  const Config& config_;
  PlayRequest request_;
  Job& job_;
  PlayMode mode_;
  std::vector<std::string> labels_;
  std::vector<Room> rooms_;
  std::vector<Recording> replays_;
  std::optional<AgentRunner> player_;
  Persona persona_;

  // These fields describe the current episode.
  size_t episode_ = 0;
  std::unique_ptr<PreparedRoom> prepared_;
  std::unique_ptr<KeyControls> controls_;
  std::optional<ShutDoorHints> hints_;
  Recording recording_;
  std::vector<Action> script_;  // what a replay or the given moves will do
  bool has_timed_out_ = false;
};

}  // namespace roomsmith::app
