#include "metrics/playtest.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <list>

#include "metrics/summary.h"

namespace roomsmith {
namespace {

// Enough to fill the network's tiles, and few enough that the lanes stay in the nearest caches.
constexpr int lane_count = 16;

// The rooms, and their results, that the workers share.
struct Job {
  std::span<const Room> rooms;
  const PlaytestSettings& settings;
  Seed seed;
  const EpisodesCallback& on_episodes;
  std::vector<Playtest> results;
  std::atomic<size_t> next_room = 0;
};

// A room whose episodes are under way.
struct Sitting {
  size_t room = 0;
  Seed seed = 0;
  std::unique_ptr<Stage> stage;
  std::vector<Episode> episodes;
  size_t begun = 0;
  size_t ended = 0;
};

// Keeps a batch of lanes full, taking one room after another from the job.
class Worker {
 public:
  explicit Worker(Job& job) : job_(job), player_(job.settings.player, lane_count) {}

  void run() {
    for (int lane = 0; lane < lane_count && begin_episode(lane); ++lane) active_.push_back(lane);

    while (!active_.empty()) {
      player_.step(active_, outcomes_);
      size_t kept = 0;
      for (size_t i = 0; i < active_.size(); ++i) {
        const Lane& lane = lanes_[active_[i]];
        lane.episode->add(outcomes_[i]);
        if (outcomes_[i].ended()) end_episode(lane.sitting);
        if (!outcomes_[i].ended() || begin_episode(active_[i])) active_[kept++] = active_[i];
      }
      active_.resize(kept);
    }
  }

 private:
  using SittingPlace = std::list<Sitting>::iterator;
  struct Lane {
    SittingPlace sitting;
    Episode* episode = nullptr;
  };

  // False when the job has none left.
  bool begin_episode(int index) {
    const std::vector<Persona>& personas = job_.settings.personas;
    while (has_episode_waiting() || take_room()) {
      const auto sitting = std::prev(sittings_.end());
      const size_t number = sitting->begun++;
      const auto persona = static_cast<int>(number % personas.size());
      const size_t round = number / personas.size();
      // Staggered, so that a few rounds still use every entrance.
      const auto entrance = static_cast<int>((round + persona) % sitting->stage->shortest.size());
      const Seed seed = derive(derive(sitting->seed, personas[persona].name), round);
      const Outcome first =
          player_.begin(index, *sitting->stage, entrance, personas[persona], seed);
      lanes_[index] = {sitting, &sitting->episodes[number]};
      lanes_[index].episode->begin(persona, entrance, seed, *sitting->stage, first);
      if (!first.ended()) return true;
      end_episode(sitting);
    }
    return false;
  }

  bool has_episode_waiting() const {
    return !sittings_.empty() && sittings_.back().begun < sittings_.back().episodes.size();
  }

  bool take_room() {
    const size_t personas = job_.settings.personas.size();
    for (size_t room = job_.next_room++; room < job_.rooms.size(); room = job_.next_room++) {
      Sitting& sitting = sittings_.emplace_back();
      sitting.room = room;
      sitting.seed = derive(job_.seed, job_.rooms[room].hash());
      sitting.stage = player_.arena().stage(job_.rooms[room]);
      if (sitting.stage->shortest.empty()) {
        conclude(std::prev(sittings_.end()));
        continue;
      }
      sitting.episodes.resize((job_.settings.episodes + personas - 1) / personas * personas);
      return true;
    }
    return false;
  }

  void end_episode(SittingPlace sitting) {
    if (++sitting->ended == sitting->episodes.size()) conclude(sitting);
  }

  void conclude(SittingPlace sitting) {
    job_.results[sitting->room] =
        summarize(job_.rooms[sitting->room], *sitting->stage, sitting->episodes, job_.settings);
    if (job_.on_episodes) job_.on_episodes(sitting->room, sitting->episodes);
    sittings_.erase(sitting);
  }

  Job& job_;
  Player player_;
  std::list<Sitting> sittings_;
  std::vector<int> active_;
  std::array<Lane, lane_count> lanes_;

  std::array<Outcome, lane_count> outcomes_;
};

}  // namespace

std::vector<Playtest> playtest(std::span<const Room> rooms, const PlaytestSettings& settings,
                               Seed seed, const EpisodesCallback& on_episodes) {
  Job job{rooms, settings, seed, on_episodes, std::vector<Playtest>(rooms.size())};
  // The C library promises to start no thread.
  if (rooms.size() == 1) {
    Worker(job).run();
    return std::move(job.results);
  }
  const size_t workers = std::min<size_t>(tbb::this_task_arena::max_concurrency(), rooms.size());
  tbb::parallel_for(size_t{0}, workers, [&](size_t) { Worker(job).run(); });
  return std::move(job.results);
}

}  // namespace roomsmith
