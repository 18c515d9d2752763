#include "app/play/play_session.h"

#include <filesystem>
#include <utility>

#include "agent/game_agent_factories.h"
#include "app/play/given_moves.h"
#include "app/play/recordings.h"
#include "core/text/wording.h"
#include "input/agents/agent_reader.h"
#include "input/agents/recording_reader.h"
#include "input/rooms/room_files.h"

namespace roomsmith::app {
namespace {

constexpr std::array only_lane{0};

PlayMode mode_for(const PlayRequest& request, const Config& config) {
  if (request.is_replay) return PlayMode::replay;
  if (!request.moves.empty()) return PlayMode::by_moves;
  return config.play.agent && !request.room ? PlayMode::by_agent : PlayMode::by_hand;
}

}  // namespace

PlaySession::PlaySession(const Project& project, PlayRequest request, Job& job)
    : config_(project.config()),
      request_(std::move(request)),
      job_(job),
      mode_(mode_for(request_, config_)) {
  if (mode_ == PlayMode::replay) {
    replays_ = read_recordings(request_.paths, config_);
  } else if (request_.room) {
    labels_ = {"the room"};
    rooms_ = {*request_.room};
  } else {
    if (request_.explains && config_.play.agent != "utility")
      throw InputError(
          "--explain: only the utility agent can say why it chose; add --agent utility");
    for (RoomWithSourceLabel& file : read_all_rooms(request_.paths, config_)) {
      labels_.push_back(std::move(file.label));
      rooms_.push_back(std::move(file.room));
    }
    if (mode_ == PlayMode::by_moves && rooms_.size() > 1)
      throw InputError("--moves: are for one room, and there are {}; name one", rooms_.size());
    prepare_for_recordings(request_.recordings, rooms_.size(), job);
  }
  // Play by hand and replays use the default persona, which makes no random mistakes.
  if (mode_ == PlayMode::by_agent) persona_ = config_.personas[0];
  player_.emplace(
      read_player(config_, mode_ == PlayMode::by_agent ? *config_.play.agent : "random"), 1);
}

int PlaySession::delay() const { return config_.play.delay; }

size_t PlaySession::entrance_count() const { return prepared_->shortest.size(); }

void PlaySession::begin(size_t episode) {
  job_.report({static_cast<int64_t>(episode), static_cast<int64_t>(episode_count())});
  episode_ = episode;
  const Room& room = mode_ == PlayMode::replay ? replays_[episode].room : rooms_[episode];
  prepared_ = player_->environment().prepared(room);
  if (mode_ == PlayMode::replay) {
    recording_ = replays_[episode];
  } else if (prepared_->shortest.empty()) {
    throw InputError("{}: has no start and no door to enter by; add one", labels_[episode]);
  } else if (mode_ == PlayMode::by_moves) {
    recording_ = recording_of_moves(room, request_.moves, player_->environment(), *prepared_);
  } else {
    const Seed seed = derive(config_.seed, room.hash());
    const std::string agent =
        std::filesystem::path(config_.play.agent.value_or("")).filename().string();
    const auto entrances = static_cast<int>(entrance_count());
    Random random(seed);
    recording_ = {
        room, request_.entrance.value_or(prepared_->any_usual_entrance(random)) % entrances, seed,
        mode_ == PlayMode::by_hand ? "keyboard" : fmt::format("{} as {}", agent, persona_.name)};
  }
  controls_ = config_.game().play.make_key_controls(*room.tiles);
  script_ = std::exchange(recording_.actions, {});
  rewind_to(0);
}

void PlaySession::rewind_to(size_t turns) {
  const std::vector<Action> taken = std::exchange(recording_.actions, {});
  recording_.ending = {};
  hints_.emplace(recording_.room, recording_.entrance);
  note(player_->begin(0, *prepared_, recording_.entrance, persona_, recording_.seed));
  if (mode_ == PlayMode::replay || mode_ == PlayMode::by_moves)
    player_->environment().take_actions_exactly(0);
  for (const Action action : std::span(taken).first(turns)) take(action);
}

void PlaySession::undo() {
  if (!recording_.actions.empty()) rewind_to(recording_.actions.size() - 1);
}

bool PlaySession::has_mechanics() const {
  const TileSet& tiles = *recording_.room.tiles;
  return tiles.settings() || std::ranges::any_of(recording_.room.grid.values(), [&](Tile tile) {
           return tiles.has_mechanics(tile);
         });
}

bool PlaySession::has_ended() const {
  const bool has_script = mode_ == PlayMode::replay || mode_ == PlayMode::by_moves;
  if (has_script && recording_.actions.size() == script_.size()) return true;
  // Only an agent can time out. A person may take as long as they like.
  return recording_.ending.status != PlayStatus::playing ||
         (mode_ == PlayMode::by_agent && has_timed_out_);
}

bool PlaySession::press(KeyboardKey key) {
  const std::optional<Action> action = controls_->action_for(key);
  if (action) take(*action);
  return action.has_value();
}

bool PlaySession::hold(std::span<const KeyboardKey> keys) {
  const std::optional<Action> action = controls_->action_for_held(keys);
  if (action) take(*action);
  return action.has_value();
}

void PlaySession::take_turns(std::span<const Action> actions) {
  player_->environment().take_actions_exactly(0);
  for (const Action action : actions) {
    if (!has_ended()) take(action);
  }
}

void PlaySession::advance() {
  if (mode_ != PlayMode::by_agent) return take(script_[recording_.actions.size()]);
  StepRecord outcome;
  player_->step(only_lane, {&outcome, 1});
  recording_.actions.push_back(outcome.action);
  note(outcome);
}

void PlaySession::take(Action action) {
  StepRecord outcome;
  player_->environment().step(only_lane, {&action, 1}, {&outcome, 1});
  recording_.actions.push_back(outcome.action);
  note(outcome);
}

void PlaySession::note(const StepRecord& outcome) {
  recording_.ending.add(outcome);
  if (outcome.events.restarted) hints_.emplace(recording_.room, recording_.entrance);
  hints_->notice(outcome.cell);
  has_timed_out_ = outcome.timed_out;
}

PlayView PlaySession::view() const {
  const GameSnapshot now = player_->environment().snapshot(0);
  return {recording_.room, now, static_cast<int>(recording_.actions.size()), hints_->lines(now)};
}

std::string PlaySession::reasons() {
  return request_.explains ? player_->environment().reasons(0) : "";
}

std::string PlaySession::describe_ending() const {
  const EpisodeEndState& ending = recording_.ending;
  const bool is_by_signal =
      hints_->ends_by_signal() && recording_.room.role(ending.cell) != TileRole::door;
  const std::array<std::string_view, 3> endings{
      "stopped", is_by_signal ? "finished the room" : config_.game().words.finished, "died"};
  return fmt::format("{} after {}, with {}, {} and {} damage",
                     endings[static_cast<size_t>(ending.status)],
                     counted(std::ssize(recording_.actions), "turn"), counted(ending.items, "item"),
                     counted(ending.kills, "kill"), ending.damage);
}

std::string PlaySession::finish() {
  if (mode_ == PlayMode::replay) return "";
  const bool is_saved = !request_.recordings.path.empty() && !recording_.actions.empty();
  return fmt::format(
      "{}: {}{}\n", labels_[episode_], describe_ending(),
      is_saved ? "; saved as " + save_recording(recording_, request_.recordings, job_) : "");
}

}  // namespace roomsmith::app
