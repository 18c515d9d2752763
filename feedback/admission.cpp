#include "feedback/admission.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "feedback/play_traces.h"

namespace roomsmith {

std::vector<CandidateRoom> take(std::vector<CandidateRoom>& candidates,
                                const std::vector<size_t>& chosen) {
  std::vector<CandidateRoom> taken;
  taken.reserve(chosen.size());
  for (const size_t index : chosen) taken.push_back(std::move(candidates[index]));
  const std::set<size_t> gone(chosen.begin(), chosen.end());
  std::vector<CandidateRoom> others;
  for (size_t index = 0; index < candidates.size(); ++index) {
    if (!gone.contains(index)) others.push_back(std::move(candidates[index]));
  }
  candidates = std::move(others);
  return taken;
}

void play(std::span<CandidateRoom> candidates, PlaytestSettings settings, int episodes, Seed seed,
          bool are_proved) {
  std::vector<Room> rooms;
  std::vector<SharedJudgeAnswer> answers;
  for (const CandidateRoom& candidate : candidates) {
    rooms.push_back(candidate.room);
    answers.push_back(candidate.playtest.judged);
  }
  settings.episodes = episodes;
  if (are_proved) settings.proof.reset();
  std::vector<PlaytestResult> results = playtest(rooms, settings, seed, {}, answers);
  for (size_t i = 0; i < rooms.size(); ++i) candidates[i].playtest = std::move(results[i]);
}

void PoolAdmission::admit(std::vector<CandidateRoom> rooms, Seed seed) {
  // Mutants get a bonus of this many standard errors, because they differ from their parents by
  // less than the error of a first playtest.
  constexpr double benefit_of_doubt = 0.7;
  for (CandidateRoom& room : rooms) {
    if (!room.origin.is_fresh())
      room.merit += benefit_of_doubt * room.playtest.standard_error.value_or(0);
  }
  const size_t settled = pool_.size();
  std::ranges::move(rooms, std::back_inserter(pool_));
  std::vector<CandidateRoom> newcomers = take(pool_, shortlisted(settled));
  play(newcomers, playtest_, settings_.replay_episodes, derive(seed, "replay"));
  trace_play(newcomers, playtest_, settings_);
  for (CandidateRoom& room : newcomers) archive_.judge(room);
  std::ranges::move(std::span(pool_).subspan(settled), std::back_inserter(reserve_));
  pool_.resize(settled);
  std::ranges::move(newcomers, std::back_inserter(pool_));

  play_more(rooms_to_replay(settled), derive(seed, "defense"));
  for (size_t index = settled; index < pool_.size(); ++index) archive_.offer(pool_[index]);
  std::vector<CandidateRoom> chosen = take(pool_, choose(settled));
  std::ranges::move(pool_, std::back_inserter(reserve_));
  pool_ = std::move(chosen);
  trim_reserve();
  trace_play(reserve_, playtest_, settings_);
}

void PoolAdmission::trim_reserve() {
  std::vector<CandidateRoom> all = pool_;
  std::ranges::move(std::exchange(reserve_, {}), std::back_inserter(all));
  std::vector<size_t> in_pool(pool_.size());
  std::iota(in_pool.begin(), in_pool.end(), 0);
  const bool needs_spares = count_repeated_signatures(pool_) > 0;
  if (!needs_spares && !displaces_better_room(all, in_pool)) return;
  // This leaves about two spares for each room of the pool.
  constexpr int pool_sizes_with_spares = 3;
  const int places = needs_spares ? pool_sizes_with_spares * pool_size() : pool_size();
  std::vector<size_t> stand_ins = selection_.choose_without_poor(all, pool_.size(), places);
  std::erase_if(stand_ins, [&](size_t index) { return index < pool_.size(); });
  reserve_ = take(all, stand_ins);
}

// The pool holds more rooms than are kept, so that the final replay has some to choose between.
int PoolAdmission::pool_size() const { return settings_.keep + (settings_.keep + 3) / 4; }

std::vector<size_t> PoolAdmission::choose(size_t settled) const {
  return selection_.choose(pool_, settled, pool_size());
}

std::vector<size_t> PoolAdmission::shortlisted(size_t settled) const {
  std::set<size_t> places;
  for (const size_t index : choose(settled)) {
    if (index >= settled) places.insert(index);
  }
  std::map<int, size_t> best_of_cell;
  for (size_t index = settled; index < pool_.size(); ++index) {
    if (!archive_.would_take(pool_[index])) continue;
    size_t& best = best_of_cell.try_emplace(pool_[index].cell, index).first->second;
    if (pool_[index].merit > pool_[best].merit) best = index;
  }
  for (const auto& [cell, index] : best_of_cell) places.insert(index);
  return {places.begin(), places.end()};
}

// Returns the pool's rooms to replay because a new relative competes with them. Their scores are
// partly luck, which would otherwise keep out mutants that are really better.
std::vector<size_t> PoolAdmission::rooms_to_replay(size_t settled) const {
  std::vector<size_t> places;
  for (size_t index = 0; index < settled; ++index) {
    const CandidateRoom& room = pool_[index];
    const auto is_kin = [&](const CandidateRoom& other) {
      return other.origin.family == room.origin.family;
    };
    if (room.playtest.episodes < borderline_episode_factor * settings_.replay_episodes &&
        std::ranges::any_of(std::span(pool_).subspan(settled), is_kin))
      places.push_back(index);
  }
  return places;
}

void PoolAdmission::play_more(const std::vector<size_t>& places, Seed seed) {
  std::vector<CandidateRoom> again;
  again.reserve(places.size());
  for (const size_t index : places) again.push_back(pool_[index]);
  play(again, playtest_, settings_.replay_episodes, seed);
  for (size_t i = 0; i < places.size(); ++i) {
    pool_[places[i]].playtest.average_with(again[i].playtest);
    archive_.judge(pool_[places[i]]);
  }
}

}  // namespace roomsmith
