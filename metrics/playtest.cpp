#include "metrics/playtest.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <list>

#include "metrics/layout.h"

namespace roomsmith {
namespace {

constexpr int lane_count = 64;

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

std::vector<int> counts_by_name(const Room& room, const TileSet& tiles) {
  std::vector<int> own = room.tile_counts();
  if (room.tiles.get() == &tiles) return own;
  std::vector<int> counts(tiles.count());
  for (size_t tile = 0; tile < own.size(); ++tile) {
    if (const auto same = tiles.named(room.tiles->kinds()[tile].name)) counts[*same] += own[tile];
  }
  return counts;
}

Playtest summarize(const Room& room, const Sitting& sitting, const PlaytestSettings& settings) {
  Playtest result;
  result.personas.resize(settings.personas.size());
  const auto personas = static_cast<double>(settings.personas.size());
  const double rounds = std::max(1.0, static_cast<double>(sitting.episodes.size()) / personas);
  for (const Episode& episode : sitting.episodes) {
    result.personas[episode.persona()].add(episode.measures(*sitting.stage), 1);
  }
  for (Measures& persona : result.personas) {
    for (double& value : persona.values) value /= rounds;
    result.measures.add(persona, 1);
  }
  for (double& value : result.measures.values) value /= personas;
  compare_episodes(sitting.episodes, room.size(), result.measures);
  measure_layout(room, *sitting.stage, result.measures);
  result.counts = counts_by_name(room, *settings.tiles);
  result.engagement = settings.engagement(variable_values(result));
  return result;
}

// Keeps a batch of lanes full, taking one room after another from the job.
class Worker {
 public:
  explicit Worker(Job& job)
      : job_(job),
        agent_(*job.settings.agent),
        interface_(interface_of(agent_.game)),
        arena_(make_arena(agent_.game, lane_count, job.settings.steps_per_tile)),
        backend_(make_backend(job.settings.backend, agent_.network, lane_count)),
        rows_(lane_count, interface_.most_features) {}

  void run() {
    for (int lane = 0; lane < lane_count && begin_episode(lane); ++lane) active_.push_back(lane);
    const size_t outputs = agent_.network.outputs();
    while (!active_.empty()) {
      rows_.clear();
      arena_->observe(active_, rows_);
      const std::span<const float> results = backend_->forward(rows_);
      for (size_t i = 0; i < active_.size(); ++i) {
        actions_[i] = sample_action(results.subspan(i * outputs, outputs), interface_.action_heads,
                                    lanes_[active_[i]].random)
                          .action;
      }
      arena_->step(active_, actions_, outcomes_);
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
    Random random;
  };

  // False when the job has none left.
  bool begin_episode(int index) {
    const std::vector<Persona>& personas = job_.settings.personas;
    while (has_episode_waiting() || take_room()) {
      const auto sitting = std::prev(sittings_.end());
      const size_t number = sitting->begun++;
      const auto persona = static_cast<int>(number % personas.size());
      const auto entrance =
          static_cast<int>(number / personas.size() % sitting->stage->shortest.size());
      const Outcome first = arena_->begin(index, *sitting->stage, entrance, personas[persona]);
      // Seeded by name, so that a persona plays the same whoever else does.
      const Seed seed =
          derive(derive(sitting->seed, personas[persona].name), number / personas.size());
      lanes_[index] = {sitting, &sitting->episodes[number], Random(seed)};
      lanes_[index].episode->begin(persona, entrance, first);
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
      sitting.stage = arena_->stage(job_.rooms[room]);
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
    job_.results[sitting->room] = summarize(job_.rooms[sitting->room], *sitting, job_.settings);
    if (job_.on_episodes) job_.on_episodes(sitting->room, sitting->episodes);
    sittings_.erase(sitting);
  }

  Job& job_;
  const Agent& agent_;
  Interface interface_;
  std::unique_ptr<Arena> arena_;
  std::unique_ptr<Backend> backend_;
  Rows rows_;
  std::list<Sitting> sittings_;
  std::vector<int> active_;
  std::array<Lane, lane_count> lanes_;
  std::array<Action, lane_count> actions_{};
  std::array<Outcome, lane_count> outcomes_;
};

}  // namespace

std::vector<Playtest> playtest(std::span<const Room> rooms, const PlaytestSettings& settings,
                               Seed seed, const EpisodesCallback& on_episodes) {
  Job job{rooms, settings, seed, on_episodes, std::vector<Playtest>(rooms.size())};
  const size_t workers = std::min<size_t>(tbb::this_task_arena::max_concurrency(), rooms.size());
  tbb::parallel_for(size_t{0}, workers, [&](size_t) { Worker(job).run(); });
  return std::move(job.results);
}

}  // namespace roomsmith
