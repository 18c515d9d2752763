#include "metrics/playtest.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <list>

#include "core/error.h"
#include "core/pause_signal.h"
#include "core/progress.h"
#include "metrics/difficulty/trouble_map.h"
#include "metrics/replays.h"
#include "metrics/summary.h"

namespace roomsmith {
namespace {

// The number of episodes played at once. It is enough to fill the blocks of the network's matrix
// multiplication, and small enough that their state stays in the nearest CPU caches.
constexpr int lane_count = 16;
constexpr int ladder_lane = lane_count;

// Every persona plays equally often.
size_t episodes_in_each_room(const PlaytestSettings& settings) {
  const size_t personas = std::max<size_t>(1, settings.personas.size());
  return (settings.episodes + personas - 1) / personas * personas;
}

// The rooms and the results that all workers share.
struct PlaytestJob {
  std::span<const Room> rooms;
  const PlaytestSettings& settings;
  Seed seed;
  const EpisodesCallback& on_episodes;
  std::span<const SharedJudgeAnswer> answers;
  std::vector<PlaytestResult> results;
  ProgressStage& stage;
  std::atomic<size_t> next_room = 0;
};

// A room whose episodes are under way.
struct RoomInPlay {
  size_t room = 0;
  Seed seed = 0;
  std::unique_ptr<PreparedRoom> prepared;
  std::vector<EpisodeRecorder> episodes;
  size_t begun = 0;
  size_t ended = 0;
};

// Keeps an episode running in every lane of its batch, taking one room after another from the job.
class PlaytestWorker {
 public:
  explicit PlaytestWorker(PlaytestJob& job)
      : job_(job), player_(job.settings.player, lane_count + 1) {}

  void run() {
    for (int lane = 0; lane < lane_count && begin_episode(lane); ++lane) active_.push_back(lane);

    while (!active_.empty()) play_until_an_episode_ends();
  }

 private:
  using RoomInPlayIterator = std::list<RoomInPlay>::iterator;
  struct Lane {
    RoomInPlayIterator in_play;
    EpisodeRecorder* episode = nullptr;
  };

  void play_until_an_episode_ends() {
    const Lane& first = lanes_[active_[0]];
    const int limit = job_.settings.player.environment.step_limit(*first.in_play->prepared);
    ProgressStage stage("step", limit - std::ssize(first.episode->actions()), StageExtent::at_most);
    for (bool has_ended = false; !has_ended; stage.advance()) {
      player_.step(active_, outcomes_);
      size_t kept = 0;
      for (size_t i = 0; i < active_.size(); ++i) {
        const Lane& lane = lanes_[active_[i]];
        lane.episode->add(outcomes_[i]);
        has_ended = has_ended || outcomes_[i].ended();
        if (outcomes_[i].ended()) end_episode(lane.in_play);
        if (!outcomes_[i].ended() || begin_episode(active_[i])) active_[kept++] = active_[i];
      }
      active_.resize(kept);
    }
  }

  // Returns false when the job has no episodes left.
  bool begin_episode(int index) {
    const std::vector<Persona>& personas = job_.settings.personas;
    while (has_episode_waiting() || take_room()) {
      const auto in_play = std::prev(rooms_in_play_.end());
      const size_t number = in_play->begun++;
      const auto persona = static_cast<int>(number % personas.size());
      const size_t round = number / personas.size();
      // Each persona starts at a different entrance, so that a few rounds still use them all.
      const auto entrance = in_play->prepared->usual_entrance(static_cast<int>(round) + persona);
      const Seed seed = derive(derive(in_play->seed, personas[persona].name), round);
      const StepRecord first =
          player_.begin(index, *in_play->prepared, entrance, personas[persona], seed);
      lanes_[index] = {in_play, &in_play->episodes[number]};
      lanes_[index].episode->begin(persona, entrance, seed, *in_play->prepared, first);
      if (!first.ended()) return true;
      end_episode(in_play);
    }
    return false;
  }

  bool has_episode_waiting() const {
    return !rooms_in_play_.empty() &&
           rooms_in_play_.back().begun < rooms_in_play_.back().episodes.size();
  }

  bool take_room() {
    PauseSignal::wait_if_paused();
    job_.settings.before_each_room();
    for (size_t room = job_.next_room++; room < job_.rooms.size(); room = job_.next_room++) {
      RoomInPlay& in_play = rooms_in_play_.emplace_back();
      in_play.room = room;
      in_play.seed = derive(job_.seed, job_.rooms[room].hash());
      in_play.prepared = player_.environment().prepared(job_.rooms[room]);
      if (in_play.prepared->shortest.empty() || job_.settings.episodes == 0) {
        conclude(std::prev(rooms_in_play_.end()));
        continue;
      }
      in_play.episodes.resize(episodes_in_each_room(job_.settings));
      return true;
    }
    return false;
  }

  void end_episode(RoomInPlayIterator in_play) {
    job_.stage.advance();
    if (++in_play->ended == in_play->episodes.size()) conclude(in_play);
  }

  SharedJudgeAnswer answer_about(size_t room) const {
    if (!job_.answers.empty() && job_.answers[room]) return job_.answers[room];
    const Judge& judge = job_.settings.judge;
    return judge ? std::make_shared<const JudgeAnswer>(judge(job_.rooms[room])) : nullptr;
  }

  PlaytestResult scored(const RoomInPlay& in_play, const RoomDifficulty& difficulty) const {
    const Room& room = job_.rooms[in_play.room];
    SharedJudgeAnswer answer = answer_about(in_play.room);
    try {
      return summarize(room, *in_play.prepared, in_play.episodes, difficulty, std::move(answer),
                       job_.settings);
    } catch (const InputError& formula_error) {
      throw InputError("{} (in the room {})", formula_error.what(), room.id());
    }
  }

  std::shared_ptr<const KeptEpisodes> kept_of(const RoomInPlay& in_play,
                                              const RoomDifficulty& difficulty) const {
    const Size size = job_.rooms[in_play.room].size();
    const std::vector<EpisodeRecorder>& episodes = in_play.episodes;
    std::vector<EpisodeInputs> first(std::min(episodes.size(), job_.settings.personas.size()));
    for (size_t i = 0; i < first.size(); ++i)
      first[i] = {episodes[i].entrance(), episodes[i].seed(), episodes[i].actions()};
    return std::make_shared<const KeptEpisodes>(
        KeptEpisodes{episodes.size(), visits_in(episodes, size),
                     trouble_by_cell(map_trouble(episodes, difficulty), size), std::move(first)});
  }

  void conclude(RoomInPlayIterator in_play) {
    const PlaytestSettings& settings = job_.settings;
    const Room& room = job_.rooms[in_play->room];
    PlaytestResult& result = job_.results[in_play->room];
    if (settings.scores || settings.maps_trouble || settings.keeps_episodes) {
      const RoomDifficulty difficulty = assess_difficulty(
          room, *in_play->prepared, in_play->episodes, player_, ladder_lane, in_play->seed);
      if (settings.scores) result = scored(*in_play, difficulty);
      if (settings.maps_trouble) result.trouble = map_trouble(in_play->episodes, difficulty);
      if (settings.keeps_episodes) result.kept = kept_of(*in_play, difficulty);
    }
    if (job_.on_episodes) job_.on_episodes(in_play->room, in_play->episodes);
    rooms_in_play_.erase(in_play);
  }

  PlaytestJob& job_;
  AgentRunner player_;
  std::list<RoomInPlay> rooms_in_play_;
  std::vector<int> active_;
  std::array<Lane, lane_count> lanes_;

  std::array<StepRecord, lane_count> outcomes_;
};

}  // namespace

std::vector<PlaytestResult> playtest(std::span<const Room> rooms, const PlaytestSettings& settings,
                                     Seed seed, const EpisodesCallback& on_episodes,
                                     std::span<const SharedJudgeAnswer> answers) {
  ProgressStage stage("playing episodes",
                      static_cast<int64_t>(rooms.size() * episodes_in_each_room(settings)));
  PlaytestJob job{rooms,       settings, seed,
                  on_episodes, answers,  std::vector<PlaytestResult>(rooms.size()),
                  stage};
  // A single room is played on the calling thread, because the C API promises to start no threads.
  if (rooms.size() == 1) {
    PlaytestWorker(job).run();
    return std::move(job.results);
  }
  const size_t workers = std::min<size_t>(tbb::this_task_arena::max_concurrency(), rooms.size());
  tbb::parallel_for(size_t{0}, workers, [&](size_t) { PlaytestWorker(job).run(); });
  return std::move(job.results);
}

}  // namespace roomsmith
