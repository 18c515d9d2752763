#pragma once

#include <span>
#include <vector>

#include "feedback/pool.h"
#include "metrics/playtest.h"

namespace roomsmith {

// Replaces each candidate's playtest with a new one of `episodes` episodes. The judge is asked
// about a room only once.
void play(std::span<CandidateRoom> candidates, PlaytestSettings settings, int episodes, Seed seed,
          bool are_proved = true);

// Removes the chosen candidates, and returns them in the order of `chosen`.
std::vector<CandidateRoom> take(std::vector<CandidateRoom>& candidates,
                                const std::vector<size_t>& chosen);

// A room that only just makes or misses the cut plays this many times the usual replay episodes.
constexpr int borderline_episode_factor = 3;

// Admits a batch's rooms to the pool and the archive. The first playtest only shortlists a room. It
// must then earn its place on new seeds, so that rooms are not kept for a lucky score.
class PoolAdmission {
 public:
  PoolAdmission(std::vector<CandidateRoom>& pool, std::vector<CandidateRoom>& reserve,
                EliteArchive& archive, const DiverseRoomSelector& selection,
                const PlaytestSettings& playtest, const PoolSettings& settings)
      : pool_(pool),
        reserve_(reserve),
        archive_(archive),
        selection_(selection),
        playtest_(playtest),
        settings_(settings) {}

  // The rooms must have been playtested and judged once.
  void admit(std::vector<CandidateRoom> rooms, Seed seed);

 private:
  int pool_size() const;
  // The first `settled` rooms of the pool were there before this batch.
  std::vector<size_t> choose(size_t settled) const;
  std::vector<size_t> shortlisted(size_t settled) const;
  std::vector<size_t> rooms_to_replay(size_t settled) const;
  // Playtests these rooms of the pool again, and averages the results into their earlier ones.
  void play_more(const std::vector<size_t>& places, Seed seed);
  // Keeps in the reserve the rooms that would replace poor rooms of the pool. While signatures
  // repeat in the pool it also keeps spares, since a near copy may push out the only room that has
  // a rare signature.
  void trim_reserve();

  std::vector<CandidateRoom>& pool_;
  std::vector<CandidateRoom>& reserve_;
  EliteArchive& archive_;
  const DiverseRoomSelector& selection_;
  const PlaytestSettings& playtest_;
  const PoolSettings& settings_;
};

}  // namespace roomsmith
