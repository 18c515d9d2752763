#include "feedback/loop.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/error.h"
#include "core/pause_signal.h"
#include "core/progress.h"
#include "core/running_statistics.h"
#include "core/text/utf8.h"
#include "feedback/admission.h"
#include "feedback/batches.h"
#include "feedback/curation.h"
#include "feedback/learn.h"
#include "feedback/play_traces.h"

namespace roomsmith {
namespace {

constexpr int elite_parents_one_in = 8;

// A kind that gets a smaller part of the batch than this learns in smaller steps.
constexpr int trusted_batch = 250;

bool is_rejected_room(const CandidateRoom& room) { return room.playtest.is_rejected(); }

// A judge may give a new reason each time, so only the first ones are counted apart.
void count_judges_rejection(RejectionCounts& rejections, const std::string& reason) {
  constexpr size_t most_reasons = 100;
  const std::string name = fmt::format("{} ({})", judges_rejection, printable(reason));
  const bool has_place = rejections.size() < most_reasons || rejections.contains(name);
  ++rejections[has_place ? name : fmt::format("{} (other reasons)", judges_rejection)];
}

class BatchLoop {
 public:
  BatchLoop(RunState& state, const LoopInputs& inputs)
      : settings_(inputs.settings),
        feedback_(settings_.feedback),
        playtest_(inputs.playtest),
        starting_(inputs.starting),
        generator_(inputs.generator),
        on_tried_(inputs.on_tried),
        selection_(settings_, starting_, generator_.settings().constraints.border),
        breeder_(generator_, starting_, settings_),
        archive_(settings_.pool, state.archive),
        pool_(state.pool),
        reserve_(state.reserve),
        result_(state.result),
        kept_(choose_kept()) {}

  bool run_batch(int batch, int size) {
    std::vector<WeightLearningSample> trials(size);
    std::vector<GenerationResult> made = make_rooms(batch, trials);
    std::vector<CandidateRoom> rooms;
    std::vector<WeightLearningSample> fresh;
    for (size_t i = 0; i < made.size(); ++i) {
      add_rejections(result_.rejections, made[i].rejections);
      std::optional<Room>& room = made[i].room;
      if (!room) continue;
      result_.bare_chambers.add(made[i]);
      rooms.push_back({std::move(*room), made[i].origin, {}});
      trials[i].draws = std::move(made[i].draws);
      if (!made[i].origin.is_fresh()) continue;
      fresh.push_back(std::move(trials[i]));
      result_.idle_generators.erase(made[i].origin.generator);
    }
    play(rooms, playtest_, playtest_.episodes, derive(derive(settings_.seed, "play"), batch));
    if (on_tried_) on_tried_(batch, rooms);
    const std::vector<WeightLearningSample> rejected = set_rejected_aside(rooms, fresh);
    if (rooms.empty()) return false;
    result_.tried.add(rooms, result_.rooms_made, settings_);
    if (batch == 0) lay_out_archive(rooms);
    judge(rooms);
    if (learns()) mark_elite(rooms, fresh);
    const KeptTileLogRatios surplus =
        learns() && !refines(batch) ? surplus_of_the_kept(rooms) : KeptTileLogRatios{};
    RoomBatchStatistics& record =
        result_.history.emplace_back(describe(batch, rooms, fresh.size()));
    result_.rooms_made += record.rooms;
    // The tables learn to make fewer of the rooms that the judge rejects.
    fresh.insert(fresh.end(), rejected.begin(), rejected.end());
    result_.like_existing += static_cast<int64_t>(std::erase_if(
        rooms, [&](const CandidateRoom& room) { return selection_.is_like_existing(room.room); }));
    std::erase_if(rooms,
                  [&](const CandidateRoom& room) { return selection_.is_shunned(room.room); });
    PoolAdmission(pool_, reserve_, archive_, selection_, playtest_, settings_.pool)
        .admit(std::move(rooms), derive(derive(settings_.seed, "admission"), batch));
    kept_ = choose_kept();
    const std::vector<double> scores = kept_scores();
    record.kept_engagement = distribution_of(scores).mean;
    record.keeps_none = scores.empty();
    if (!feedback_.enabled) return true;
    if (learns())
      learn(result_.tables, starting_, fresh, surplus,
            std::clamp(size, std::min(settings_.batch_size, trusted_batch), settings_.batch_size),
            feedback_.learn);
    record.firings = apply_rules_and_limits(result_.tables, feedback_, record.means,
                                            record.fresh_engagement.mean);
    return true;
  }

 private:
  bool learns() const { return feedback_.enabled && feedback_.learn.enabled; }

  bool is_past(double share, int batch) const {
    return batch >= static_cast<int>(share * settings_.batches);
  }

  // Whether mutants are now small changes to their parents. Early in a run, small changes would be
  // wasted, since new rooms soon replace the parents. So an early mutant gets new terrain and keeps
  // only its parent's contents, which are half of what makes a good room rare.
  bool refines(int batch) const { return is_past(feedback_.regrow_until, batch); }

  // This is used only until refining starts. Refined rooms have tile counts that no table can
  // produce, and learning toward those would spoil the tables.
  KeptTileLogRatios surplus_of_the_kept(const std::vector<CandidateRoom>& rooms) const {
    constexpr double as_good_as_none = 0.05;
    KeptTileLogRatios surplus;
    for (int tile = 0; tile < playtest_.tiles->count(); ++tile) {
      RunningStatistics in_fresh;
      RunningStatistics in_kept;
      for (const CandidateRoom& room : rooms) {
        if (room.origin.is_fresh()) in_fresh.add(room.playtest.counts[tile]);
      }
      for (const size_t index : kept_) in_kept.add(pool_[index].playtest.counts[tile]);
      if (!kept_.empty())
        surplus[playtest_.tiles->kinds()[tile].name] =
            std::log((in_kept.mean + as_good_as_none) / (in_fresh.mean + as_good_as_none));
    }
    return surplus;
  }

  std::vector<GenerationResult> make_rooms(int batch,
                                           std::vector<WeightLearningSample>& trials) const {
    const size_t count = trials.size();
    const bool mutates =
        feedback_.enabled && is_past(feedback_.mutation_after, batch) && !kept_.empty();
    const double mutation = mutates ? feedback_.mutation : 0;
    const size_t fresh = count - static_cast<size_t>(mutation * static_cast<double>(count));
    const double progress = static_cast<double>(batch) / std::max(1, settings_.batches - 1);
    std::vector<GenerationResult> made(count);
    const auto make = [&](size_t i) {
      PauseSignal::wait_if_paused();
      playtest_.before_each_room();
      const uint64_t index = batch * static_cast<uint64_t>(settings_.batch_size) + i;
      Random random(derive(derive(settings_.seed, "feedback"), index));
      if (i >= count - breeder_.share_of(count)) {
        made[i] = breeder_.breed(result_.tables, index);
        if (made[i].room) return;
      }
      if (i >= fresh) {
        const CandidateRoom& parent = draw_parent(random);
        made[i] = generator_.mutate(parent.room, parent.origin, result_.tables, settings_.seed,
                                    index, !refines(batch));
        if (made[i].room) return;
      }
      WeightTables tables = result_.tables;
      if (learns()) {
        trials[i].jittered = jitter(tables, feedback_.learn.jitter * (1 - 0.8 * progress), random);
        for (const auto& [name, table] : trials[i].jittered) tables[name] = table;
        apply_limits(tables, feedback_.limits);
      }
      made[i] = generator_.make(tables, settings_.seed, index);
    };
    const size_t probed =
        batch == 0 ? std::min<size_t>(count, generator_.settings().probed_rooms()) : 0;
    ProgressStage stage("making rooms", static_cast<int64_t>(count));
    const auto make_and_count = [&](size_t i) {
      make(i);
      stage.advance();
    };
    tbb::parallel_for(size_t{0}, probed, make_and_count);
    if (batch > 0 || std::ranges::any_of(
                         made, [](const GenerationResult& one) { return one.room.has_value(); })) {
      tbb::parallel_for(probed, count, make_and_count);
    }
    return made;
  }

  // Removes the rooms that the judge rejected, and returns the samples of the fresh ones.
  std::vector<WeightLearningSample> set_rejected_aside(std::vector<CandidateRoom>& rooms,
                                                       std::vector<WeightLearningSample>& fresh) {
    std::vector<WeightLearningSample> accepted;
    std::vector<WeightLearningSample> rejected;
    auto sample = fresh.begin();
    for (const CandidateRoom& room : rooms) {
      const bool is_rejected = room.playtest.is_rejected();
      if (is_rejected) count_judges_rejection(result_.rejections, *room.playtest.judged->rejection);
      if (room.origin.is_fresh())
        (is_rejected ? rejected : accepted).push_back(std::move(*sample++));
    }
    std::erase_if(rooms, is_rejected_room);
    fresh = std::move(accepted);
    return rejected;
  }

  void judge(std::span<CandidateRoom> candidates) const {
    for (CandidateRoom& candidate : candidates) archive_.judge(candidate);
  }

  // Chooses the elite by the pool's own selection rules. If they were chosen by score alone, the
  // tables would starve the generators and kinds of room that the pool still has places for.
  void mark_elite(const std::vector<CandidateRoom>& rooms,
                  std::vector<WeightLearningSample>& trials) const {
    std::vector<CandidateRoom> fresh;
    std::ranges::copy_if(rooms, std::back_inserter(fresh),
                         [](const CandidateRoom& room) { return room.origin.is_fresh(); });
    const auto count =
        static_cast<int>(std::lround(feedback_.learn.elite * static_cast<double>(fresh.size())));
    for (const size_t index : selection_.choose(fresh, 0, std::max(1, count)))
      trials[index].is_elite = true;
  }

  void lay_out_archive(std::span<const CandidateRoom> first_batch) {
    std::vector<CandidateRoom> existing;
    existing.reserve(settings_.existing.size());
    for (const Room& room : settings_.existing) existing.push_back({room, {}, {}});
    play(existing, playtest_, settings_.pool.replay_episodes, derive(settings_.seed, "existing"),
         false);
    std::erase_if(existing, is_rejected_room);
    archive_.lay_out(first_batch, existing);
    for (std::vector<CandidateRoom>* inherited : {&pool_, &reserve_}) {
      // This job may have another judge, or none.
      for (CandidateRoom& room : *inherited) room.playtest.judged = nullptr;
      play(*inherited, playtest_, settings_.pool.replay_episodes,
           derive(settings_.seed, "inherited"));
      std::erase_if(*inherited, is_rejected_room);
      judge(*inherited);
    }
    for (const CandidateRoom& room : pool_) archive_.offer(room);
    kept_ = choose_kept();
  }

  // Most parents are kept rooms, which the caps already spread over the archive. The others are
  // elites, which cover the remaining cells.
  const CandidateRoom& draw_parent(Random& random) const {
    const std::map<int, CandidateRoom>& elites = archive_.elites();
    // An inherited pool supplies parents before the archive has any elite.
    if (!random.one_in(elite_parents_one_in) || elites.empty()) return pool_[random.pick(kept_)];
    return std::next(elites.begin(), random.below(static_cast<int>(elites.size())))->second;
  }

  RoomBatchStatistics describe(int batch, const std::vector<CandidateRoom>& rooms,
                               size_t fresh) const {
    RoomBatchStatistics record;
    record.batch = batch;
    record.rooms = static_cast<int>(rooms.size());
    record.mutants = static_cast<int>(rooms.size() - fresh);
    record.tables = result_.tables;
    std::vector<double> scores;
    std::vector<double> fresh_scores;
    std::vector<RunningStatistics> samples;
    for (const CandidateRoom& room : rooms) {
      scores.push_back(room.playtest.engagement);
      record.on_target += room.on_target ? 1 : 0;
      const std::vector<double> values = variable_values(room.playtest);
      samples.resize(values.size());
      if (!room.origin.is_fresh() && fresh > 0) continue;
      fresh_scores.push_back(room.playtest.engagement);
      for (size_t i = 0; i < values.size(); ++i) samples[i].add(values[i]);
    }
    for (const RunningStatistics& sample : samples) {
      record.means.push_back(sample.mean);
      record.deviations.push_back(sample.deviation());
    }
    record.engagement = distribution_of(scores);
    record.fresh_engagement = distribution_of(fresh_scores);
    return record;
  }

  std::vector<size_t> choose_kept() const {
    return selection_.choose(pool_, pool_.size(), settings_.pool.keep);
  }

  std::vector<double> kept_scores() const {
    std::vector<double> scores;
    for (const size_t index : kept_) {
      if (pool_[index].on_target) scores.push_back(pool_[index].playtest.engagement);
    }
    return scores;
  }

  const RunSettings& settings_;
  const FeedbackSettings& feedback_;
  const PlaytestSettings& playtest_;
  const WeightTables& starting_;
  const RoomGenerator& generator_;
  const decltype(LoopInputs::on_tried)& on_tried_;
  DiverseRoomSelector selection_;
  OffspringBreeder breeder_;
  EliteArchive archive_;
  std::vector<CandidateRoom>& pool_;
  std::vector<CandidateRoom>& reserve_;
  KeptRoomsAndHistory& result_;
  std::vector<size_t> kept_;  // the pool indexes of the rooms that would be kept now
};

// Tries one generator alone to find out why it fails. In a mixed run, a failed room goes to another
// generator, so the run's rejection counts do not show which generator caused them.
GeneratorTrial try_alone(const RoomGenerator& generator, const std::string& name,
                         WeightTables tables, Seed seed) {
  WeightTable& weights = tables.at("generator");
  for (size_t i = 0; i < weights.size(); ++i)
    weights.weights[i] = weights.names[i] == name ? unit_weight : 0;
  GeneratorTrial trial;
  for (int index = 0; index < GeneratorTrial::rooms; ++index) {
    const GenerationResult made = generator.make(tables, derive(seed, "alone"), index);
    trial.made += made.room ? 1 : 0;
    add_rejections(trial.rejections, made.rejections);
  }
  return trial;
}

}  // namespace

ScoreDistribution distribution_of(std::vector<double> values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  const auto quantile = [&](double share) {
    const double position = share * (count - 1);
    const auto below = static_cast<size_t>(position);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                     position - static_cast<double>(below));
  };
  RunningStatistics moments;
  for (const double value : values) moments.add(value);
  return {moments.mean,   quantile(0.25), quantile(0.5),
          quantile(0.75), quantile(0.9),  moments.deviation()};
}

RejectionCounts rejections_by_judge(const KeptRoomsAndHistory& result) {
  RejectionCounts own = result.rejections;
  std::erase_if(own, [](const auto& entry) { return !entry.first.starts_with(judges_rejection); });
  return own;
}

RunState RunState::at_start(const WeightTables& tables, const RunSettings& settings) {
  RunState state;
  state.result.tables = tables;
  state.archive.axes = settings.pool.axes;
  for (const std::string& name : tables.at("generator").drawable())
    state.result.idle_generators.try_emplace(name);
  return state;
}

void drop_unfit_rooms(RunState& state, int border, int64_t proof_budget,
                      const RunSettings& settings) {
  const DiverseRoomSelector selection(settings, state.result.tables, border);
  const auto is_like_existing = [&](const CandidateRoom& room) {
    return selection.is_like_existing(room.room);
  };
  const auto is_unfit = [&](const CandidateRoom& room) {
    return selection.is_shunned(room.room) ||
           (settings.proves &&
            prove(room.room, {proof_budget, {}, false}).verdict != Verdict::proved);
  };
  for (std::vector<CandidateRoom>* rooms : {&state.pool, &state.reserve}) {
    state.result.like_existing += static_cast<int64_t>(std::erase_if(*rooms, is_like_existing));
    std::erase_if(*rooms, is_unfit);
  }
  const size_t emptied_cells = std::erase_if(state.archive.elites, [&](const auto& cell) {
    return is_like_existing(cell.second) || is_unfit(cell.second);
  });
  if (emptied_cells == 0) return;
  for (const CandidateRoom& room : state.pool) state.archive.elites.try_emplace(room.cell, room);
}

bool run_batch(RunState& state, const LoopInputs& inputs, int size) {
  for (std::vector<CandidateRoom>* rooms : {&state.pool, &state.reserve})
    trace_play(*rooms, inputs.playtest, inputs.settings.pool);
  return BatchLoop(state, inputs).run_batch(static_cast<int>(state.result.history.size()), size);
}

void try_idle_generators(RunState& state, const LoopInputs& inputs) {
  if (state.result.history.empty()) return;
  for (auto& [name, trial] : state.result.idle_generators)
    trial = try_alone(inputs.generator, name, state.result.tables, inputs.settings.seed);
}

KeptRoomsAndHistory conclude_run(RunState state, int border, PlaytestSettings playtest,
                                 const RunSettings& settings) {
  playtest.keeps_episodes = true;
  KeptRoomsAndHistory& result = state.result;
  result.kept = played_included_rooms(playtest, settings);
  if (result.history.empty()) return std::move(result);
  const DiverseRoomSelector selection(settings, result.tables, border);
  const EliteArchive archive(settings.pool, state.archive);
  std::vector<CandidateRoom>& pool = state.pool;
  const auto choose = [&] {
    for (CandidateRoom& room : pool) archive.judge(room);
    return selection.choose(pool, 0, settings.pool.keep);
  };
  for (std::vector<CandidateRoom>* rooms : {&pool, &state.reserve}) {
    play(*rooms, playtest, settings.pool.replay_episodes, derive(settings.seed, "last replay"));
    trace_play(*rooms, playtest, settings.pool);
  }
  // Rooms whose merit is within two standard errors of the cut play more episodes, since they could
  // be on the wrong side of it.
  if (const std::vector<size_t> kept = choose(); !kept.empty()) {
    const double cut = pool[kept.back()].merit;
    const auto doubtful =
        std::stable_partition(pool.begin(), pool.end(), [&](const CandidateRoom& room) {
          return room.on_target &&
                 std::abs(room.merit - cut) >= 2 * room.playtest.standard_error.value_or(0);
        });
    play({doubtful, pool.end()}, playtest,
         borderline_episode_factor * settings.pool.replay_episodes, derive(settings.seed, "cut"));
  }
  std::vector<size_t> kept = choose();
  const bool has_repeats = count_repeated_signatures(pool) > 0;
  for (CandidateRoom& room : state.reserve) archive.judge(pool.emplace_back(std::move(room)));
  if (has_repeats || displaces_better_room(pool, kept))
    kept = selection.choose_without_poor(pool, 0, settings.pool.keep);
  if (settings.keeps_only_included) kept.clear();
  for (CandidateRoom& included : result.kept) archive.judge(included);
  for (CandidateRoom& room : take(pool, kept)) {
    if (room.on_target) {
      result.kept.push_back(std::move(room));
    } else {
      ++result.off_target;
    }
  }
  std::ranges::stable_sort(result.kept, std::greater{},
                           [](const CandidateRoom& room) { return room.playtest.engagement; });
  result.archive = archive.map(result.kept);
  return std::move(result);
}

KeptRoomsAndHistory run_loop(const RoomGenerator& generator, const WeightTables& tables,
                             const PlaytestSettings& playtest, const RunSettings& settings) {
  RunState state = RunState::at_start(tables, settings);
  run_batches({&state, 1}, {{generator, tables, playtest, settings}}, [] {});
  return conclude_run(std::move(state), generator.settings().constraints.border, playtest,
                      settings);
}

}  // namespace roomsmith
