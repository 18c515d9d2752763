#include "feedback/loop.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "feedback/learn.h"

namespace roomsmith {
namespace {

// The pool holds more than is kept, so that the last replay has rooms to choose between.
int pool_size(int keep) { return keep + (keep + 3) / 4; }

// When not one of a run's first rooms can be made, the rest are not tried.
constexpr size_t probe_size = 32;

std::vector<Candidate> take(std::vector<Candidate>& candidates, const std::vector<size_t>& chosen) {
  std::vector<Candidate> taken;
  taken.reserve(chosen.size());
  for (const size_t index : chosen) taken.push_back(std::move(candidates[index]));
  return taken;
}

class Loop {
 public:
  Loop(const Generator& generator, const Tables& tables, const PlaytestSettings& playtest,
       const RunSettings& settings)
      : settings_(settings),
        feedback_(settings.feedback),
        playtest_(playtest),
        starting_(tables),
        generator_(generator),
        selection_(settings.pool, tables, generator.settings().constraints.border) {
    result_.tables = tables;
  }

  bool run_batch(int batch) {
    std::vector<Trial> trials(settings_.batch_size);
    std::vector<Made> made = make_rooms(batch, trials);
    std::vector<Candidate> rooms;
    std::vector<Trial> fresh;
    for (size_t i = 0; i < made.size(); ++i) {
      for (const auto& [reason, count] : made[i].rejections) result_.rejections[reason] += count;
      std::optional<Room>& room = made[i].room;
      if (!room) continue;
      rooms.push_back({std::move(*room), made[i].origin, {}});
      trials[i].draws = std::move(made[i].draws);
      if (made[i].origin.parent.empty()) fresh.push_back(std::move(trials[i]));
    }
    if (rooms.empty()) return false;
    play(rooms, playtest_.episodes, derive(derive(settings_.seed, "play"), batch));
    auto trial = fresh.begin();
    for (const Candidate& room : rooms) {
      if (room.origin.parent.empty()) (trial++)->engagement = room.playtest.engagement;
    }

    BatchRecord& record = result_.history.emplace_back(describe(batch, rooms, fresh.size()));
    result_.rooms_made += record.rooms;
    admit(std::move(rooms), batch);
    record.kept_engagement = kept_engagement();
    if (!feedback_.enabled) return true;
    if (feedback_.learn.enabled) learn(result_.tables, starting_, fresh, feedback_.learn);
    record.firings =
        apply_rules_and_limits(result_.tables, feedback_, record.means, record.engagement.mean);
    return true;
  }

  const BatchRecord& last_record() const { return result_.history.back(); }

  RunResult finish() {
    play(pool_, settings_.pool.replay_episodes, derive(settings_.seed, "last replay"));
    result_.kept = take(pool_, selection_.choose(pool_, pool_.size(), settings_.pool.keep));
    return std::move(result_);
  }

 private:
  std::vector<Made> make_rooms(int batch, std::vector<Trial>& trials) const {
    const size_t count = trials.size();
    const double mutation = feedback_.enabled && !pool_.empty() ? feedback_.mutation : 0;
    const size_t fresh = count - static_cast<size_t>(mutation * static_cast<double>(count));
    const double progress = static_cast<double>(batch) / std::max(1, settings_.batches - 1);
    std::vector<Made> made(count);
    const auto make = [&](size_t i) {
      const uint64_t index = batch * count + i;
      Random random(derive(derive(settings_.seed, "feedback"), index));
      if (i >= fresh) {
        const Candidate& parent = random.pick(pool_);
        made[i] =
            generator_.mutate(parent.room, parent.origin, result_.tables, settings_.seed, index);
        if (made[i].room) return;
      }
      Tables tables = result_.tables;
      if (feedback_.enabled && feedback_.learn.enabled) {
        trials[i].jittered = jitter(tables, feedback_.learn.jitter * (1 - 0.8 * progress), random);
        for (const auto& [name, table] : trials[i].jittered) tables[name] = table;
        apply_limits(tables, feedback_.limits);
      }
      made[i] = generator_.make(tables, settings_.seed, index);
    };
    const size_t probed = batch == 0 ? std::min(count, probe_size) : 0;
    tbb::parallel_for(size_t{0}, probed, make);
    if (batch > 0 ||
        std::ranges::any_of(made, [](const Made& one) { return one.room.has_value(); })) {
      tbb::parallel_for(probed, count, make);
    }
    return made;
  }

  void play(std::span<Candidate> candidates, int episodes, Seed seed) const {
    std::vector<Room> rooms;
    for (const Candidate& candidate : candidates) rooms.push_back(candidate.room);
    PlaytestSettings settings = playtest_;
    settings.episodes = episodes;
    settings.proof.reset();
    std::vector<Playtest> results = playtest(rooms, settings, seed);
    for (size_t i = 0; i < rooms.size(); ++i) candidates[i].playtest = std::move(results[i]);
  }

  BatchRecord describe(int batch, const std::vector<Candidate>& rooms, size_t fresh) const {
    BatchRecord record;
    record.batch = batch;
    record.rooms = static_cast<int>(rooms.size());
    record.mutants = static_cast<int>(rooms.size() - fresh);
    record.tables = result_.tables;
    std::vector<double> scores;
    std::vector<double> fresh_scores;
    for (const Candidate& room : rooms) {
      scores.push_back(room.playtest.engagement);
      if (room.origin.parent.empty()) fresh_scores.push_back(room.playtest.engagement);
      const std::vector<double> values = variable_values(room.playtest);
      record.means.resize(values.size());
      std::ranges::transform(record.means, values, record.means.begin(), std::plus{});
    }
    for (double& mean : record.means) mean /= record.rooms;
    record.engagement = spread_of(scores);
    record.fresh_engagement = spread_of(fresh_scores);
    return record;
  }

  // A room that its first playtest would get into the pool must earn its place again on a fresh
  // seed, so that luck is not what is kept.
  void admit(std::vector<Candidate> rooms, int batch) {
    const int size = pool_size(settings_.pool.keep);
    const size_t settled = pool_.size();
    std::ranges::move(rooms, std::back_inserter(pool_));
    std::vector<size_t> hopeful = selection_.choose(pool_, settled, size);
    std::erase_if(hopeful, [&](size_t index) { return index < settled; });
    std::vector<Candidate> newcomers = take(pool_, hopeful);
    play(newcomers, settings_.pool.replay_episodes,
         derive(derive(settings_.seed, "replay"), batch));
    pool_.resize(settled);
    std::ranges::move(newcomers, std::back_inserter(pool_));
    pool_ = take(pool_, selection_.choose(pool_, settled, size));
  }

  double kept_engagement() const {
    std::vector<double> scores;
    for (const size_t index : selection_.choose(pool_, pool_.size(), settings_.pool.keep)) {
      scores.push_back(pool_[index].playtest.engagement);
    }
    return spread_of(scores).mean;
  }

  const RunSettings& settings_;
  const FeedbackSettings& feedback_;
  const PlaytestSettings& playtest_;
  const Tables& starting_;
  const Generator& generator_;
  Selection selection_;
  std::vector<Candidate> pool_;
  RunResult result_;
};

}  // namespace

Spread spread_of(std::vector<double> values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  const auto quantile = [&](double share) {
    const double position = share * (count - 1);
    const auto below = static_cast<size_t>(position);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                     position - static_cast<double>(below));
  };
  return {std::accumulate(values.begin(), values.end(), 0.0) / count, quantile(0.25), quantile(0.5),
          quantile(0.75), quantile(0.9)};
}

RunResult run_loop(const Generator& generator, const Tables& tables,
                   const PlaytestSettings& playtest, const RunSettings& settings,
                   const std::function<void(const BatchRecord&)>& on_batch) {
  Loop loop(generator, tables, playtest, settings);
  for (int batch = 0; batch < settings.batches && loop.run_batch(batch); ++batch) {
    on_batch(loop.last_record());
  }
  return loop.finish();
}

}  // namespace roomsmith
