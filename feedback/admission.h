#pragma once

#include <span>
#include <vector>

#include "feedback/pool.h"
#include "metrics/playtest.h"

namespace roomsmith {

// Gives the candidates a new playtest of so many episodes.
void play(std::span<CandidateRoom> candidates, PlaytestSettings settings, int episodes, Seed seed,
          bool are_proved = true);

// Removes the chosen candidates, and returns them in that order.
std::vector<CandidateRoom> take(std::vector<CandidateRoom>& candidates,
                                const std::vector<size_t>& chosen);

// A room near a cut plays so many times the episodes of one replay.
constexpr int close_call_times = 3;

// Lets a batch's rooms into the pool and the archive. A first playtest only makes a room hopeful:
// it must earn its place on fresh seeds, so that luck is not what is kept.
class PoolAdmission {
 public:
  PoolAdmission(std::vector<CandidateRoom>& pool, std::vector<CandidateRoom>& reserve,
                EliteArchive& archive, const PoolSelection& selection,
                const PlaytestSettings& playtest, const PoolSettings& settings)
      : pool_(pool),
        reserve_(reserve),
        archive_(archive),
        selection_(selection),
        playtest_(playtest),
        settings_(settings) {}

  // The rooms have been played and judged once.
  void admit(std::vector<CandidateRoom> rooms, Seed seed);

 private:
  int pool_size() const;
  // The first `settled` of the pool were there before the batch.
  std::vector<size_t> choose(size_t settled) const;
  std::vector<size_t> hopeful(size_t settled) const;
  std::vector<size_t> challenged(size_t settled) const;
  // Adds a playtest to the means of these rooms of the pool.
  void play_more(const std::vector<size_t>& places, Seed seed);
  // Of the reserve, keeps the rooms that would stand in for the pool's poor ones.
  void trim_reserve();

  std::vector<CandidateRoom>& pool_;
  std::vector<CandidateRoom>& reserve_;
  EliteArchive& archive_;
  const PoolSelection& selection_;
  const PlaytestSettings& playtest_;
  const PoolSettings& settings_;
};

}  // namespace roomsmith
